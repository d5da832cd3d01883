import { randomBytes } from 'node:crypto'
import { customAlphabet } from 'nanoid'

/** 71 bits: an unlisted match is private only while its id cannot be guessed. */
export const newId = customAlphabet(
  '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz',
  12,
)

export const newSecret = (bytes: number) => randomBytes(bytes).toString('base64url')
