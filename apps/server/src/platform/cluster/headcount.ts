import type { Holdings } from './holdings.ts'

type Counts = Map<string, number>

function within<Inner>(outer: Map<string, Inner>, key: string, make: () => Inner) {
  if (!outer.has(key)) outer.set(key, make())
  return outer.get(key) as Inner
}

/** Leaves no empty entry behind. */
function set(all: Map<string, Counts>, name: string, key: string, count: number) {
  const counts = within(all, name, (): Counts => new Map())
  if (count > 0) counts.set(key, count)
  else counts.delete(key)
  if (counts.size === 0) all.delete(name)
}

/**
 * Counts of sockets within each subject, such as each player's tabs at a match, on all the nodes that
 * hold it. A node that has not taken the subject knows of none elsewhere.
 */
export class Headcount {
  private readonly here = new Map<string, Counts>()
  /** By subject and node. */
  private readonly elsewhere = new Map<string, Map<string, Counts>>()
  private readonly untold = new Map<string, Set<string>>()
  private readonly changed = new Set<string>()
  private readonly tellOthers

  /** `onChange` is for an owner that flushes at once, and not on a timer. */
  constructor(
    holdings: Holdings,
    channel: string,
    private readonly onChange = () => {},
  ) {
    type Count = [key: string, count: number]
    this.tellOthers = holdings.channel<Count>(channel, (subject, count, node) => {
      const nodes = within(this.elsewhere, subject, () => new Map<string, Counts>())
      set(nodes, node, ...count)
      this.note(subject)
    })
    holdings.on('met', (subject, node) => {
      for (const count of this.here.get(subject) ?? []) this.tellOthers(subject, count, node)
    })
    holdings.on('parted', (subject, node) => {
      const nodes = this.elsewhere.get(subject)
      const hadAny = nodes?.delete(node)
      if (nodes?.size === 0) this.elsewhere.delete(subject)
      if (hadAny) this.note(subject)
    })
  }

  of(subject: string, key = '') {
    return this.everywhere(subject).reduce((sum, counts) => sum + (counts.get(key) ?? 0), 0)
  }

  keys(subject: string) {
    return [...new Set(this.everywhere(subject).flatMap((counts) => [...counts.keys()]))]
  }

  ofThisNode(subject: string, key = '') {
    return this.here.get(subject)?.get(key) ?? 0
  }

  anyElsewhere(subject: string) {
    return Boolean(this.elsewhere.get(subject)?.size)
  }

  count(subject: string, key: string, change: number) {
    set(this.here, subject, key, this.ofThisNode(subject, key) + change)
    within(this.untold, subject, () => new Set<string>()).add(key)
    this.note(subject)
  }

  /** Passes this node's changes on, and gives the subjects whose counts may have changed. */
  flush(): string[] {
    for (const [subject, keys] of this.untold) {
      for (const key of keys) this.tellOthers(subject, [key, this.ofThisNode(subject, key)])
    }
    const changed = [...this.changed]
    this.untold.clear()
    this.changed.clear()
    return changed
  }

  private everywhere(subject: string) {
    const nodes = [this.here.get(subject), ...(this.elsewhere.get(subject)?.values() ?? [])]
    return nodes.filter((counts) => counts !== undefined)
  }

  private note(subject: string) {
    this.changed.add(subject)
    this.onChange()
  }
}
