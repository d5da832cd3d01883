import { hash } from 'node:crypto'
import { customAlphabet, nanoid } from 'nanoid'

/** 71 bits: an unlisted match is private only while its id cannot be guessed. */
export const newId = customAlphabet(
  '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz',
  12,
)

/** Holds at least that many random bytes, at six bits a character. */
export const newSecret = (bytes: number) => nanoid(Math.ceil((8 * bytes) / 6))

export const hashOf = (token: string) => hash('sha256', token, 'base64url')
