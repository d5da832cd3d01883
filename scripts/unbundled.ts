/** Native code and PGlite's files, which are loaded from where they are installed. */
export const UNBUNDLED = ['@electric-sql/pglite', 'bufferutil', 'fs-native-extensions']
