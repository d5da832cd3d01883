import { CPU, closedLoop } from '../closed-loop.ts'
import type { Measure } from '../measure.ts'
import type { Table } from '../report.ts'

export const loop: Measure<'duels' | 'seconds'> = {
  about: 'Duels in a closed loop.',
  sizes: { duels: 200, seconds: 10 },
  async take({ sizes, servers, on }) {
    const floor = await on('floor', (subject) => closedLoop(subject, sizes))
    const table: Table = { floor }
    for (const name of servers) {
      const speed = await on(name, (subject) => closedLoop(subject, sizes))
      table[name] = { ...speed, 'CPU × floor': speed[CPU] / floor[CPU] }
    }
    return table
  },
}
