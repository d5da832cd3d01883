import type { Player } from '@wandplay/protocol'
import { type Entrant, entrantWith } from '@wandplay/rules'
import type { Tx } from '../../platform/database/database.ts'
import { freeDice } from '../../platform/runtime/dice.ts'
import type { Terms } from './charter.ts'

export interface SeatHolder {
  entrant: Entrant
  /** Their columns of the seat's row. */
  seat: {
    playerId: string
    rating?: number | undefined
    provisional?: boolean | undefined
    gear?: string[] | undefined
    characterId?: string
    characterName?: string
    /** As JSON. */
    guise?: string | undefined
  }
}

/** What a feature gives players as they sit down, by their id. */
export type Equip = (
  db: Tx,
  terms: SeatTerms,
  players: readonly Entering[],
) => Promise<Map<string, { entrant: Entrant; seat: Omit<SeatHolder['seat'], 'playerId'> }>>

export type Entering = { id: string; kind?: Player['kind'] }
export type SeatTerms = Pick<Terms, 'discipline' | 'perks' | 'level' | 'rated'>

/** What each of these players sits down with. */
export async function seatHoldersOf(
  db: Tx,
  equips: readonly Equip[],
  terms: SeatTerms,
  players: readonly Entering[],
): Promise<SeatHolder[]> {
  const given: Awaited<ReturnType<Equip>>[] = []
  for (const equip of equips) given.push(await equip(db, terms, players))
  return players.map(({ id: playerId }) => {
    const own = given.flatMap((byPlayer) => byPlayer.get(playerId) ?? [])
    const entrant = Object.assign({}, ...own.map((each) => each.entrant))
    return {
      entrant: entrantWith(terms.discipline, entrant, freeDice),
      seat: Object.assign({ playerId }, ...own.map((each) => each.seat)),
    }
  })
}
