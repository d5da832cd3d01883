import type { TableAct, TableActName } from '@wandplay/protocol'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { pardon, renewLink } from './admission.ts'
import { passTime, setCustoms, settleInterlude } from './between.ts'
import { addCharacter, copyCharacter, dress, editCharacter, removeCharacter } from './characters.ts'
import { dismiss, leave } from './departures.ts'
import { beginEncounter } from './encounter.ts'
import { tieLoans } from './loans.ts'
import type { LockedTable } from './locked-table.ts'
import { assign, join, release, take } from './players.ts'
import { discard, prepare } from './prepared.ts'

export type Act<Request> = (locked: LockedTable, request: Request) => Promise<void>

export function assertReferee({ isReferee }: LockedTable) {
  if (!isReferee) throw new Refusal('ruling.not_referee', 'Only the game master can do that.')
}

export const refereeOnly =
  <Request>(act: Act<Request>): Act<Request> =>
  (locked, request) => {
    assertReferee(locked)
    return act(locked, request)
  }

/** For an act that reads or changes who is who. 0.1.0 knew a lender only by name, so that comes first. */
export const onCharacters = <Request>(act: Act<Request>): Act<Request> =>
  refereeOnly(async (locked, request) => {
    locked.table.characters = await tieLoans(locked.tx, locked.table.id)
    await act(locked, request)
  })

/** A reinforcement is not among them, since it goes into an encounter's log. */
export const ACTS: { [Name in Exclude<TableActName, 'reinforce'>]: Act<TableAct<Name>> } = {
  join,
  take,
  release,
  leave,
  dress,
  dismiss: refereeOnly(dismiss),
  pardon: refereeOnly(pardon),
  renew: refereeOnly(renewLink),
  customs: refereeOnly(setCustoms),
  add: onCharacters(addCharacter),
  edit: onCharacters(editCharacter),
  copy: onCharacters(copyCharacter),
  remove: onCharacters(removeCharacter),
  assign: refereeOnly(assign),
  time: onCharacters(passTime),
  interlude: onCharacters(settleInterlude),
  encounter: onCharacters(beginEncounter),
  prepare: refereeOnly(prepare),
  discard: refereeOnly(discard),
}
