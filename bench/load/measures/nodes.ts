import { setTimeout as sleep } from 'node:timers/promises'
import { CPU, closedLoop, DATABASE_CPU, RATE } from '../closed-loop.ts'
import type { Placing } from '../duel.ts'
import type { Measure } from '../measure.ts'
import type { Table } from '../report.ts'
import type { Subject } from '../subject.ts'

/** Nodes read the roster every second, and take up the running clocks soon after they start. */
const MEETING_MS = 3000

const WANDPLAY_METRICS_TOKEN = 'the-benchmarks-metrics-token'

const LAYOUTS: [nodes: number, placing: Placing][] = [
  [1, 'together'],
  [2, 'routed'],
  [4, 'routed'],
  [2, 'together'],
  [4, 'together'],
  [2, 'apart'],
]

/** The hints that reached a node which did not hold their match, or that went to every node. */
async function strayNews({ nodes }: Subject) {
  const pages = await Promise.all(nodes.map((node) => node.get('/metrics', WANDPLAY_METRICS_TOKEN)))
  const counts = pages.join('').matchAll(/^wandplay_news_total\{.*to="(?:stranger|all)"\} (\d+)/gm)
  return [...counts].reduce((sum, [, count]) => sum + Number(count), 0)
}

export const nodes: Measure<'duels' | 'seconds'> = {
  about:
    'The closed loop on several nodes against one, with that many duels for each. It needs nginx.',
  sizes: { duels: 200, seconds: 10 },
  needsPostgres: true,
  async take({ sizes: { duels, seconds }, on }) {
    const table: Table = {}
    let alone: number | undefined
    for (const [count, placing] of LAYOUTS) {
      async function play(subject: Subject) {
        await sleep(MEETING_MS)
        const before = await strayNews(subject)
        const speed = await closedLoop(subject, { duels: count * duels, seconds, placing })
        return { ...speed, stray: (await strayNews(subject)) - before }
      }
      const variant = `${count} ${placing}`
      const setting = { nodes: count, proxied: placing === 'routed', variant }
      const speed = await on('postgres', play, { ...setting, env: { WANDPLAY_METRICS_TOKEN } })
      alone ??= speed[CPU]
      table[variant] = {
        [CPU]: speed[CPU],
        'CPU × one': speed[CPU] / alone,
        [DATABASE_CPU]: speed[DATABASE_CPU],
        [RATE]: speed[RATE],
        'stray news': speed.stray,
      }
    }
    return table
  },
}
