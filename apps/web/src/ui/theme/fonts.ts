// Imported from here and not from a stylesheet, so that the build lists their licences.
import '@fontsource/im-fell-english/latin-400.css'
import '@fontsource-variable/alegreya/wght.css'
import '@fontsource-variable/alegreya/wght-italic.css'
import '@fontsource/alegreya-sc/500.css'
