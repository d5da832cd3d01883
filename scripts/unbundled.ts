/** Native code and PGlite's files, which are loaded from where they are installed. */
export const UNBUNDLED = [
  '@electric-sql/pglite',
  '@node-rs/argon2',
  'bufferutil',
  'fs-native-extensions',
]
