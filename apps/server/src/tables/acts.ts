import type { TableAct, TableActName } from '@wandplay/protocol'
import { Refusal } from '../refusal.ts'
import { passTime, setCustoms, settleInterlude } from './between.ts'
import { addCharacter, editCharacter, removeCharacter } from './characters.ts'
import { dismiss, leave } from './departures.ts'
import { beginEncounter } from './encounter.ts'
import { assign, join, release, take } from './players.ts'
import type { Sitting } from './sitting.ts'

export type Act<Request> = (sitting: Sitting, request: Request) => Promise<void>

export function assertReferee({ isReferee }: Sitting) {
  if (!isReferee) throw new Refusal(403, 'ruling.not_referee', 'Only the game master can do that.')
}

export const refereeOnly =
  <Request>(act: Act<Request>): Act<Request> =>
  (sitting, request) => {
    assertReferee(sitting)
    return act(sitting, request)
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

export const SUMMARIES: Record<TableActName, string> = {
  join: 'Join a table',
  take: 'Join, and take a free character',
  release: 'Give up a character',
  leave: 'Leave a table, and free the caller’s characters',
  dismiss: 'Send a member away, and free their characters (game master)',
  customs: 'Rename the table, travel or change a custom (game master)',
  add: 'Add a character (game master)',
  edit: 'Edit a character (game master)',
  remove: 'Remove a character (game master)',
  assign: 'Hand a character to a member, or free it (game master)',
  time: 'Pass time (game master)',
  interlude: 'Settle an interlude (game master)',
  encounter: 'Begin an encounter (game master)',
}
