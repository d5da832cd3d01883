import { Outage } from '../runtime/refusal.ts'

/** Whose work it is. Groups take turns, and within one its members do: an address, then a player. */
export type Asker = readonly [group: string, member: string]

interface Waiter {
  admit(leave: () => void): void
  refuse(error: unknown): void
}

/** Lets in a few at a time. Where there are several places, no group gets the last one too. */
export class FairQueue {
  private readonly waiting = new Map<string, Map<string, Waiter[]>>()
  private readonly inside: string[] = []
  private closed = false

  /** After `leaseMs` a place is given to the next, so that one who is stuck holds up nobody. */
  constructor(
    private readonly places: number,
    private readonly leaseMs?: number,
  ) {}

  get crowded() {
    return this.waiting.size > 0
  }

  /** Waits for a place, and gives the way to leave it. */
  enter([group, member]: Asker) {
    return new Promise<() => void>((admit, refuse) => {
      if (this.closed) throw new Outage()
      const members = this.waiting.get(group) ?? new Map<string, Waiter[]>()
      const line = members.get(member) ?? []
      line.push({ admit, refuse })
      this.waiting.set(group, members.set(member, line))
      this.admitNext()
    })
  }

  async run<T>(asker: Asker, task: () => Promise<T>) {
    const leave = await this.enter(asker)
    return task().finally(leave)
  }

  /** Refuses all who wait, and all who come later. */
  close() {
    this.closed = true
    const lines = [...this.waiting.values()].flatMap((members) => [...members.values()])
    for (const { refuse } of lines.flat()) refuse(new Outage())
    this.waiting.clear()
  }

  private admitNext() {
    const { waiting, inside, places } = this
    // A map keeps the order of insertion, so whoever is served is put back last.
    for (const [group, members] of waiting) {
      if (inside.length === places) return
      if (places > 1 && inside.filter((each) => each === group).length === places - 1) continue
      const [[member, line] = ['', []]] = members
      line.shift()?.admit(this.placeFor(group))
      members.delete(member)
      waiting.delete(group)
      if (line.length > 0) members.set(member, line)
      if (members.size > 0) waiting.set(group, members)
    }
  }

  private placeFor(group: string) {
    let left = false
    const leave = () => {
      if (left) return
      left = true
      clearTimeout(lease)
      // In a later turn of the event loop, so that moves get in between.
      setImmediate(() => {
        this.inside.splice(this.inside.indexOf(group), 1)
        this.admitNext()
      })
    }
    const lease = this.leaseMs && setTimeout(leave, this.leaseMs).unref()
    this.inside.push(group)
    return leave
  }
}
