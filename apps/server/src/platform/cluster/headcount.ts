import type { Cluster } from './cluster.ts'

/** A count of sockets for each key, such as a match, on all nodes together. */
export class Headcount {
  private readonly here = new Map<string, number>()
  private readonly elsewhere = new Map<string, Map<string, number>>()
  private readonly changedHere = new Set<string>()
  private readonly changed = new Set<string>()

  private readonly tellOthers

  /** `onChange` is for an owner that flushes at once, and not on a timer. */
  constructor(
    private readonly cluster: Cluster,
    channel: string,
    private readonly onChange = () => {},
  ) {
    type Count = [node: string, key: string, count: number]
    this.tellOthers = cluster.channel(channel, ([node, key, count]: Count) => {
      const counts = this.elsewhere.get(node) ?? new Map()
      this.elsewhere.set(node, counts)
      this.set(counts, key, count)
      onChange()
    })
    cluster.on('joined', () => {
      for (const key of this.here.keys()) this.changedHere.add(key)
      onChange()
    })
    cluster.on('left', (node) => {
      for (const key of this.elsewhere.get(node)?.keys() ?? []) this.changed.add(key)
      this.elsewhere.delete(node)
      onChange()
    })
  }

  of(key: string) {
    const nodes = [this.here, ...this.elsewhere.values()]
    return nodes.reduce((sum, counts) => sum + (counts.get(key) ?? 0), 0)
  }

  keys() {
    const nodes = [this.here, ...this.elsewhere.values()]
    return [...new Set(nodes.flatMap((counts) => [...counts.keys()]))]
  }

  anyHere(key: string) {
    return this.here.has(key)
  }

  count(key: string, change: number) {
    this.set(this.here, key, (this.here.get(key) ?? 0) + change)
    this.changedHere.add(key)
    this.onChange()
  }

  /** Passes this node's changes on, and gives the keys whose total may have changed. */
  flush(): string[] {
    for (const key of this.changedHere) {
      this.tellOthers([this.cluster.id, key, this.here.get(key) ?? 0])
    }
    const changed = [...this.changed]
    this.changedHere.clear()
    this.changed.clear()
    return changed
  }

  private set(counts: Map<string, number>, key: string, count: number) {
    if (count > 0) counts.set(key, count)
    else counts.delete(key)
    this.changed.add(key)
  }
}
