import type { View } from '@wandplay/protocol'
import { bareView } from '../../match/bareView.ts'
import type { Sound } from './examine.ts'

function nameOf(duelist: unknown, seat: number) {
  const name = duelist instanceof Object && 'name' in duelist && duelist.name
  return typeof name === 'string' ? name : `Seat ${seat + 1}`
}

/** A record as the view that a replay takes. Its players may be another server's, so none is linked. */
export function recordView({ record, sides, opening }: Sound): View {
  const { id, discipline, rulesVersion, rounds, result, players, script, table } = record
  const someone = (id: string | null | undefined, name: string) =>
    ({ id: id ?? '', name, kind: 'guest', bot: false }) as const
  const seats = script.duelists.map((duelist, seat) => {
    const character = nameOf(duelist, seat)
    const player = someone(players[seat], character)
    return { side: sides[seat] ?? seat, player, character, rating: null }
  })
  const start = opening?.scene ?? rounds[0]?.scene
  return {
    ...bareView(seats, rounds, start),
    id,
    discipline,
    rulesVersion,
    result,
    table: table
      ? {
          id: '',
          name: '',
          referee: someone(table.referee, 'The game master'),
          realDice: false,
          peeks: false,
          rulings: table.rulings,
        }
      : null,
  }
}
