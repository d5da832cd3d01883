import type { Writing } from '@wandplay/protocol'
import { invalid } from '../../platform/runtime/refusal.ts'
import { assertReferee } from '../tables/acts.ts'
import type { LockedTable } from '../tables/locked-table.ts'
import { alert, type Draft, type Held } from './entering.ts'
import { contentOf } from './stored.ts'

type Audience = Pick<Draft, 'secret' | 'readerId'>

const readersOf = ({ table }: LockedTable, { secret, readerId }: Audience) =>
  table.members.map(({ playerId }) => playerId).filter((id) => !secret || id === readerId)

/** A recap, a handout or a private note, new or in place of `earlier`. New readers are told. */
export async function write(locked: LockedTable, writing: Writing, earlier?: Held): Promise<Draft> {
  const { kind: form, title, text, to } = writing
  assertReferee(locked)
  if (earlier && contentOf(earlier).kind !== 'writing') {
    throw invalid('Only a recap, a handout or a note can be rewritten.')
  }
  if (to && form === 'note') throw invalid('A note is yours alone. Make it a handout.')
  if (to && to !== earlier?.readerId && !locked.isMember(to)) {
    throw invalid('That player is not at this table.')
  }
  const audience = { secret: form === 'note' || to !== null, readerId: to }
  const had = earlier ? readersOf(locked, earlier) : []
  const gained = readersOf(locked, audience).filter((id) => !had.includes(id))
  await alert(locked, gained, 'written')
  // One that was prepared long ago happens now, or it would lie pages back.
  const revealed = earlier?.secret && (gained.length > 0 || !audience.secret)
  const moved = revealed && { at: new Date(locked.services.time.now()) }
  return { content: { kind: 'writing', form, title, text }, ...audience, ...moved }
}
