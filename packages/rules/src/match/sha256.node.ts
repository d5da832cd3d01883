import { hash } from 'node:crypto'

/** Node's own, which is several times quicker than the browser's stand-in. */
export const sha256 = (text: string) => hash('sha256', text)
