import type { TableAct, TableActName } from '@wandplay/protocol'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { passTime, setCustoms, settleInterlude } from './between.ts'
import { addCharacter, editCharacter, removeCharacter } from './characters.ts'
import { dismiss, leave } from './departures.ts'
import { beginEncounter } from './encounter.ts'
import type { LockedTable } from './locked-table.ts'
import { assign, join, release, take } from './players.ts'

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

export const ACTS: { [Name in TableActName]: Act<TableAct<Name>> } = {
  join,
  take,
  release,
  leave,
  dismiss: refereeOnly(dismiss),
  customs: refereeOnly(setCustoms),
  add: refereeOnly(addCharacter),
  edit: refereeOnly(editCharacter),
  remove: refereeOnly(removeCharacter),
  assign: refereeOnly(assign),
  time: refereeOnly(passTime),
  interlude: refereeOnly(settleInterlude),
  encounter: refereeOnly(beginEncounter),
}
