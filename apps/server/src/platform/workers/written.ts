import { randomUUID } from 'node:crypto'

const MARK = randomUUID()
let marked: Written[] = []

/** JSON that was written once, to stand in many messages. Only `spliced` can send it. */
export class Written {
  constructor(readonly json: string) {}

  toJSON() {
    return `${MARK}${marked.push(this) - 1}`
  }
}

/** Runs something that calls `JSON.stringify`, and puts in whatever was `Written`. */
export function spliced(stringify: () => string): string {
  const json = stringify()
  if (marked.length === 0) return json
  const parts = marked
  marked = []
  // Joined with `+`, which copies nothing until the text is sent.
  return json
    .split(new RegExp(`"${MARK}(\\d+)"`))
    .reduce((text, piece, index) => text + (index % 2 ? parts[Number(piece)]?.json : piece))
}

export const jsonOf = (value: unknown) => spliced(() => JSON.stringify(value))
