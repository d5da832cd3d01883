import { type MatchRecord, RECORD_FORMAT } from '@wandplay/protocol'
import { type BaseSetup, disciplineById } from '@wandplay/rules'
import {
  announcementsOf,
  type Chronicle,
  type Referee,
  scriptOf,
  seedHashOf,
} from '@wandplay/rules/match'
import { withholdsKits } from '@wandplay/rules/proof'
import type { Db } from '../database/database.ts'
import { fromJson } from '../database/json.ts'
import { signRecord } from '../proof/signing-key.ts'
import { Refusal } from '../refusal.ts'
import { BILLING_COLUMNS } from './billing.ts'
import { noSuchMatch } from './store.ts'

/** Built from the chronicle and never from the log, which may hold moves that were not revealed. */
export async function readRecord(db: Db, id: string, viewerId?: string): Promise<MatchRecord> {
  const row = await db.match.findUnique({
    where: { id },
    include: { seats: BILLING_COLUMNS.seats },
  })
  if (!row) throw noSuchMatch()
  const chronicle = fromJson<Chronicle | null>(row.chronicle)
  if (!chronicle?.result || !row.endedAt) {
    throw new Refusal(409, 'match.not_over', 'A duel has a record once it is over. Ask again then.')
  }
  const names = row.seats.map(({ characterName, player }) => characterName ?? player?.name)
  const referee = fromJson<Referee | null>(row.referee) ?? undefined
  const partial = referee !== undefined && referee.player !== viewerId
  const { rounds, withdrawals } = chronicle
  const unplayed = withholdsKits(disciplineById(row.discipline, row.rulesVersion), rounds)
  const setup = unplayed ? fromJson<BaseSetup>(row.setup) : chronicle.setup
  const sheetless = { rules: {}, duelists: setup.duelists.map(() => ({})) }
  const table = referee && {
    referee: referee.player,
    partial,
    sides: row.seats.map(({ side }) => side),
    rulings: announcementsOf({ ...chronicle, charter: { referee } }, !partial),
  }
  return signRecord(db, {
    format: RECORD_FORMAT,
    id,
    discipline: row.discipline,
    rulesVersion: row.rulesVersion,
    players: chronicle.players,
    endedAt: row.endedAt.toISOString(),
    seedHash: seedHashOf(row.seed),
    seed: row.seed,
    entropy: chronicle.entropy,
    rounds: chronicle.rounds,
    result: chronicle.result,
    script: partial
      ? scriptOf(row.discipline, sheetless, { rounds, withdrawals }, names)
      : scriptOf(row.discipline, setup, chronicle, names),
    ...(table && { table }),
  })
}
