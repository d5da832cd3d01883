import { scriptOf } from '../match/chronicle.ts'
import { entropyBy, type PlayedRound } from '../match/match.ts'
import { roundDice, sealOf, seedHashOf } from '../match/seals.ts'
import { ensure, same } from './flaw.ts'
import type { MatchRecord } from './record.ts'

/** How many seats a round had, without the reinforcements that came after it. */
const seatsIn = ({ players, script }: MatchRecord, round: number) =>
  players.length - (script.reinforcements?.filter((late) => late.round > round).length ?? 0)

export const diceOf = (record: MatchRecord, round: number) =>
  roundDice(record.seed, entropyBy(record.entropy.slice(0, seatsIn(record, round)), round), round)

/** Checks all that needs no discipline's rules. Throws a `Flaw`. */
export function checkCommitments(record: MatchRecord) {
  const { players, entropy, rounds, script } = record
  ensure(seedHashOf(record.seed) === record.seedHash, 'the seed does not match its hash')
  ensure(
    entropy.length === players.length && script.duelists.length === players.length,
    'players, entropy and the script’s duelists differ in number',
  )
  ensure(rounds.length === 0 || !players.includes(null), 'rounds were played with a seat empty')
  for (const [index, played] of rounds.entries()) {
    ensure(played.round === index + 1, `round ${index + 1}: it is numbered ${played.round}`)
    ensure(
      !played.takesBack || (record.table && played.moves.every((move) => move === null)),
      `round ${played.round}: only a game master can take a round back, and plays none in doing so`,
    )
    checkSeals(record, played)
    checkDice(record, played)
  }

  ensure(record.table || !script.adjustments, 'only a game master can adjust a number')
  ensure(record.table || !script.reinforcements, 'only a game master can bring someone in')
  ensure(script.discipline === record.discipline, 'the script is of another discipline')
  ensure(script.rounds.length === rounds.length, 'the script has another number of rounds')
  const due = scriptOf('', { rules: {}, duelists: [] }, { rounds, withdrawals: [] }, []).rounds
  for (const [index, round] of due.entries()) {
    ensure(same(script.rounds[index], round), `round ${index + 1}: the script tells it differently`)
  }
}

function checkSeals(record: MatchRecord, { round, moves, salts, seals }: PlayedRound) {
  const { id } = record
  ensure(
    [moves, salts, seals].every(({ length }) => length === seatsIn(record, round)),
    `round ${round}: expected a move, a salt and a seal for each seat`,
  )
  for (const [seat, move] of moves.entries()) {
    const salt = salts[seat] ?? null
    const seal = salt === null ? null : sealOf({ match: id, round, seat, move, salt })
    ensure(
      seal === seals[seat] && (move === null) === (seal === null),
      `round ${round}: the move of seat ${seat} does not match its seal`,
    )
  }
}

function checkDice(record: MatchRecord, { round, dice }: PlayedRound) {
  const roll = diceOf(record, round)
  for (const [index, { sides, value, typed }] of dice.entries()) {
    if (typed && record.table) continue
    ensure(!typed, `round ${round}: die ${index + 1} was typed in, which only a game master can do`)
    const due = roll(sides)
    ensure(
      value === due,
      `round ${round}: die ${index + 1} shows ${value}, but the seed gives ${due}`,
    )
  }
}
