import { charterOf } from '../../apps/server/src/core/matches/charter.ts'
import { FLAGSHIP } from '../../packages/rules/src/index.ts'
import { applyEntry, chronicleOf, openMatch } from '../../packages/rules/src/match/index.ts'

const MOVES = ['flick', 'parry', 'lunge', 'dodge', 'swish', 'feint', 'flick']

/** The chronicle of one duel, played out by the rules. */
export function sampleDuel() {
  const terms = { clock: 'none', listed: true, perks: false, origin: 'ladder' } as const
  const setup = FLAGSHIP.setup.parse({})
  let match = openMatch(
    charterOf('sample', 'seed', { ...terms, discipline: FLAGSHIP, setup }, true),
  )
  for (const seat of [0, 1]) {
    match = applyEntry(match, { type: 'sit', seat, player: `p${seat}`, entrant: {}, at: 0 })
  }
  for (let turn = 0; !match.result; turn++) {
    const move = MOVES[turn % MOVES.length]
    match = applyEntry(match, { type: 'move', seat: turn % 2, move, salt: 'salt', at: 0 })
  }
  return chronicleOf(match)
}
