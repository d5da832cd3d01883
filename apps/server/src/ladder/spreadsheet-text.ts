// biome-ignore format: a word list
const LANGUAGES = [
  'cs', 'da', 'de', 'el', 'en', 'es', 'fi', 'fr', 'hu', 'it', 'nb', 'nl', 'pl', 'pt', 'ro', 'ru',
  'sv', 'tr', 'uk',
]

const monthNames = () =>
  LANGUAGES.flatMap((language) => {
    const { format } = new Intl.DateTimeFormat(language, { month: 'long' })
    return Array.from({ length: 12 }, (_, month) => format(new Date(2000, month, 15)).toLowerCase())
  })

const TRUTH =
  /^(true|false|wahr|falsch|vrai|faux|verdade(ro|iro)|vero|falso|waar|onwaar|san[dnt]t?|usann|falskt?|tosi|epätosi|prawda|fałsz|(ne)?pravda|igaz|hamis|doğru|yanlış|истина|ложь)$/iu

/** Made on first need, to spare every start the loading of these languages. */
let months: string[] | undefined

/** A short word may be a currency or a unit, as in "kr 5". */
function couldBeInNumber(word: string) {
  months ??= monthNames()
  return word.length <= 3 || months.some((month) => month.startsWith(word))
}

/**
 * Puts an apostrophe before a name that a spreadsheet could take for a formula, a number, a date or
 * a truth value. Quotation marks do not prevent that, and CSV libraries guard against formulas only.
 */
export function asText(name: string) {
  const words = name.toLowerCase().match(/\p{L}+/gu) ?? []
  const numeric = /\p{N}/u.test(name) && words.every(couldBeInNumber)
  return numeric || !/^\p{L}/u.test(name) || TRUTH.test(name) ? `'${name}` : name
}
