import type { Cluster } from '../../platform/cluster/cluster.ts'

/** How many watch each match, on all nodes together. */
export class Headcount {
  private readonly here = new Map<string, number>()
  private readonly elsewhere = new Map<string, Map<string, number>>()
  private readonly changedHere = new Set<string>()
  private readonly changed = new Set<string>()

  private readonly tellOthers

  constructor(private readonly cluster: Cluster) {
    type Count = [node: string, match: string, watchers: number]
    this.tellOthers = cluster.channel('headcount', ([node, match, watchers]: Count) => {
      const counts = this.elsewhere.get(node) ?? new Map()
      this.elsewhere.set(node, counts)
      this.set(counts, match, watchers)
    })
    cluster.on('joined', () => {
      for (const match of this.here.keys()) this.changedHere.add(match)
    })
    cluster.on('left', (node) => {
      for (const match of this.elsewhere.get(node)?.keys() ?? []) this.changed.add(match)
      this.elsewhere.delete(node)
    })
  }

  of(match: string) {
    const nodes = [this.here, ...this.elsewhere.values()]
    return nodes.reduce((sum, counts) => sum + (counts.get(match) ?? 0), 0)
  }

  anyHere(match: string) {
    return this.here.has(match)
  }

  count(match: string, change: number) {
    this.set(this.here, match, (this.here.get(match) ?? 0) + change)
    this.changedHere.add(match)
  }

  /** Passes this node's changes on, and gives the matches whose total may have changed. */
  flush(): string[] {
    for (const match of this.changedHere) {
      this.tellOthers([this.cluster.id, match, this.here.get(match) ?? 0])
    }
    const changed = [...this.changed]
    this.changedHere.clear()
    this.changed.clear()
    return changed
  }

  private set(counts: Map<string, number>, match: string, watchers: number) {
    if (watchers > 0) counts.set(match, watchers)
    else counts.delete(match)
    this.changed.add(match)
  }
}
