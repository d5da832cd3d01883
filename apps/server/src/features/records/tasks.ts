import { recordSchema } from '@wandplay/protocol'
import type { BaseSetup, Result } from '@wandplay/rules'
import { disciplineById } from '@wandplay/rules'
import type { Chronicle, Referee } from '@wandplay/rules/match'
import { announcementsOf, scriptOf, seedHashOf } from '@wandplay/rules/match'
import { formatFor, withholdsKits } from '@wandplay/rules/proof'
import { isShort, task } from '../../platform/workers/task.ts'
import { signRecord } from './signing-key.ts'

interface Finished {
  id: string
  discipline: string
  rulesVersion: number
  setup: BaseSetup
  seed: string
  endedAt: string
  names: (string | undefined)[]
  sides: number[]
  referee: Referee | undefined
  /** Whether to leave out what only the game master knows. */
  partial: boolean
  privateKey: string
  chronicle: string
}

/** Built from the chronicle and never from the log, which may hold moves that were not revealed. */
function recordOf(row: Finished) {
  const { id, names, partial } = row
  const chronicle: Chronicle & { result: Result; referee?: string } = JSON.parse(row.chronicle)
  const referee = row.referee && { player: chronicle.referee ?? row.referee.player }
  const { rounds, withdrawals } = chronicle
  // Nobody brings a kit to a table.
  const unplayed =
    !referee && withholdsKits(disciplineById(row.discipline, row.rulesVersion), rounds)
  const setup = unplayed ? row.setup : chronicle.setup
  const sheetless = { rules: {}, duelists: setup.duelists.map(() => ({})) }
  const table = referee && {
    referee: referee.player,
    partial,
    sides: row.sides,
    rulings: announcementsOf({ ...chronicle, charter: { referee } }, !partial),
  }
  const arrivals = chronicle.rulings?.filter(({ arrival }) => arrival)
  const script = partial
    ? scriptOf(row.discipline, sheetless, { rounds, withdrawals, rulings: arrivals }, names)
    : scriptOf(row.discipline, setup, chronicle, names)
  return signRecord(row.privateKey, {
    format: formatFor(chronicle.result, script),
    id,
    discipline: row.discipline,
    rulesVersion: row.rulesVersion,
    players: chronicle.players,
    endedAt: row.endedAt,
    seedHash: seedHashOf(row.seed),
    seed: row.seed,
    entropy: chronicle.entropy,
    rounds: chronicle.rounds,
    result: chronicle.result,
    script,
    ...(table && { table }),
  })
}

export const writeRecord = task(
  'record',
  (row: Finished) => new TextEncoder().encode(JSON.stringify(recordSchema.encode(recordOf(row)))),
  ({ chronicle }) => isShort(chronicle),
)
