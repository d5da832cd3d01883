import type { Player, Room, RoomKind } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { accountRequired, Refusal } from '../../platform/runtime/refusal.ts'
import { companyOf } from '../tables/jobs.ts'
import { noSuchTable } from '../tables/locked-table.ts'
import { noSuchTournament } from '../tournaments/stored.ts'
import { runOf } from './runs.ts'

export type RoomNeeds = Needs<'db' | 'store'>

/** Why this player, or a visitor, is turned away. */
type Bar = (player: Player | null) => Refusal | null

/** Who may do what in a room. It is read from the database for each line, so it is never stale. */
export interface RoomRules {
  /** The rooms that share their lines with it, itself too. */
  rooms: Room[]
  /** If it has any, nobody else reads or writes. */
  members?: string[]
  barsReading: Bar
  /** Besides what bars reading. */
  barsWriting: Bar
}

export function partsOf(room: Room) {
  const [kind, id = ''] = room.split(':')
  return { kind: kind as RoomKind, id }
}

const closed = (message: string) => new Refusal('chat.closed', message)

const forMembers = (rooms: Room[], members: string[], message: string): RoomRules => ({
  rooms,
  members,
  barsReading: (player) => (player && members.includes(player.id) ? null : closed(message)),
  barsWriting: () => null,
})

const forAnyone = (rooms: Room[]): RoomRules => ({
  rooms,
  barsReading: () => null,
  barsWriting: (player) =>
    player?.kind === 'account' ? null : accountRequired('Writing here takes an account.'),
})

/** A run has the same players throughout, and only its latest duel can be under way. */
async function latestOf({ db, store }: RoomNeeds, kind: RoomKind, id: string) {
  const { duels, undecided } = await runOf(db, id)
  const { row, details } = await store.describeOne(duels.at(-1) ?? id)
  const { seats, table, stakes, origin } = details
  return {
    rooms: duels.map((duel): Room => `${kind}:${duel}`),
    players: [...seats.map(({ player }) => player), table?.referee].flatMap((of) => of?.id ?? []),
    atStake: undecided || (row.status !== 'over' && (stakes.rated || origin === 'tournament')),
  }
}

const RULES: Record<RoomKind, (parts: RoomNeeds, id: string) => Promise<RoomRules>> = {
  async duel(parts, id) {
    const { rooms, players } = await latestOf(parts, 'duel', id)
    return forMembers(rooms, players, 'Only its duelists can use a duel’s room.')
  },

  async gallery(parts, id) {
    const { rooms, players, atStake } = await latestOf(parts, 'gallery', id)
    const barsReading: Bar = (player) => {
      if (player && players.includes(player.id))
        return closed('The gallery is closed to the duelists until they have finished.')
      // A visitor or a guest could be a duelist in another window.
      if (player?.kind === 'account') return null
      return accountRequired('While a rated or tournament duel is on, its gallery is for accounts.')
    }
    return { ...forAnyone(rooms), ...(atStake && { barsReading }) }
  },

  async tournament({ db }, id) {
    const row = await db.tournament.findUnique({ where: { id }, select: { id: true } })
    if (!row) throw noSuchTournament()
    return forAnyone([`tournament:${id}`])
  },

  async table({ db }, id) {
    const table = await db.table.findUnique({
      where: { id, deletedAt: null },
      include: { members: true },
    })
    if (!table) throw noSuchTable()
    return forMembers([`table:${id}`], companyOf(table), 'A table’s room is for its members.')
  },
}

export function rulesOf(parts: RoomNeeds, room: Room) {
  const { kind, id } = partsOf(room)
  return RULES[kind](parts, id)
}

/** For a line that has outlived its duel or table. */
export const rulesIfAny = (parts: RoomNeeds, room: string) =>
  rulesOf(parts, room as Room).catch((error) => {
    if (error instanceof Refusal && error.status === 404) return null
    throw error
  })
