import { setTimeout as sleep } from 'node:timers/promises'
import { CPU, closedLoop, DATABASE_CPU, RATE } from '../closed-loop.ts'
import { type Placing, ROUNDS } from '../duel.ts'
import type { Measure } from '../measure.ts'
import type { Table } from '../report.ts'
import type { Subject } from '../subject.ts'

/** Nodes read the roster every second, and take up the running clocks soon after they start. */
const MEETING_MS = 3000

const WANDPLAY_METRICS_TOKEN = 'the-benchmarks-metrics-token'

/** Each is set against the lone node before it. `together` is a control, on servers that are strangers. */
const LAYOUTS: [nodes: number, placing: Placing][] = [
  [1, 'routed'],
  [2, 'routed'],
  [4, 'routed'],
  [2, 'together'],
  [4, 'together'],
  [2, 'apart'],
  [1, 'linked'],
  [2, 'linked'],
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
    let alone = Number.NaN
    for (const [count, placing] of LAYOUTS) {
      async function play(subject: Subject) {
        await sleep(MEETING_MS)
        let stray = 0
        const meter: Subject['meter'] = async (task) => {
          const before = await strayNews(subject)
          const spent = await subject.meter(task)
          stray = (await strayNews(subject)) - before
          return spent
        }
        const size = { duels: count * duels, seconds, placing }
        return { ...(await closedLoop({ ...subject, meter }, size)), stray }
      }
      const strangers = placing === 'together'
      const variant = `${count} ${strangers ? 'strangers' : placing}`
      const setting = {
        nodes: count,
        strangers,
        proxied: !strangers && placing !== 'apart',
        variant,
      }
      const speed = await on('postgres', play, { ...setting, env: { WANDPLAY_METRICS_TOKEN } })
      if (count === 1) alone = speed[CPU]
      table[variant] = {
        [CPU]: speed[CPU],
        'CPU × one': speed[CPU] / alone,
        [DATABASE_CPU]: speed[DATABASE_CPU],
        [RATE]: speed[RATE],
        'stray news a duel': speed.stray / ((speed[RATE] * seconds) / ROUNDS),
      }
    }
    return table
  },
}
