import { sha256 as digest } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'

/** In hexadecimal, of the text as UTF-8. A browser's own is asynchronous, and needs HTTPS. */
export const sha256 = (text: string) => bytesToHex(digest(utf8ToBytes(text)))
