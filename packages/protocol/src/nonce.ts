import * as z from 'zod'

/** A value that a client makes up, such as the key that makes a call safe to send again. */
export const nonce = z.string().regex(/^[\w-]{1,64}$/, 'expected up to 64 letters and digits')
