import { setTimeout as sleep } from 'node:timers/promises'
import { CPU, closedLoop, RATE } from '../closed-loop.ts'
import type { Measure } from '../measure.ts'
import type { Table } from '../report.ts'
import type { Subject } from '../subject.ts'

/** Nodes read the roster every second. */
const MEETING_MS = 2000

export const nodes: Measure<'duels' | 'seconds'> = {
  about: 'The closed loop on two nodes against one, with their CPU summed.',
  sizes: { duels: 200, seconds: 10 },
  needsPostgres: true,
  async take({ sizes, on }) {
    const one = await on('postgres', (subject) => closedLoop(subject, sizes), { variant: 'alone' })
    const table: Table = { 'one node': one }
    for (const placing of ['together', 'apart'] as const) {
      const play = async (subject: Subject) => {
        await sleep(MEETING_MS)
        return closedLoop(subject, { ...sizes, placing })
      }
      const two = await on('postgres', play, { nodes: 2, variant: placing })
      table[`two, players ${placing}`] = {
        ...two,
        'CPU × one': two[CPU] / one[CPU],
        'rate × one': two[RATE] / one[RATE],
      }
    }
    return table
  },
}
