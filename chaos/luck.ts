import { createHash } from 'node:crypto'

/** A stream of choices that follows from its seed. Each actor has its own, so none shifts another's. */
export class Luck {
  private drawn = 0

  constructor(private readonly seed: string) {}

  of(actor: string) {
    return new Luck(`${this.seed}/${actor}`)
  }

  below(limit: number) {
    const hash = createHash('sha256')
      .update(`${this.seed}:${this.drawn++}`)
      .digest()
    return hash.readUInt32BE() % limit
  }

  oneIn(times: number) {
    return this.below(times) === 0
  }

  pick<T>(items: readonly T[]) {
    return items[this.below(items.length)] as T
  }
}
