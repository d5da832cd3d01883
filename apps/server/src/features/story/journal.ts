import type { Writing } from '@wandplay/protocol'
import { invalid, Refusal } from '../../platform/runtime/refusal.ts'
import { assertReferee } from '../tables/acts.ts'
import type { LockedTable } from '../tables/locked-table.ts'
import { alert, type Draft, type Held } from './entering.ts'
import { contentOf } from './stored.ts'

type Audience = Pick<Draft, 'secret' | 'readerId'>

const readersOf = ({ table }: LockedTable, { secret, readerId }: Audience) =>
  table.members.map(({ playerId }) => playerId).filter((id) => !secret || id === readerId)

function assertRewritable(earlier: Held, { base, text }: Writing) {
  const stored = contentOf(earlier)
  if (stored.kind !== 'writing')
    throw invalid('Only a recap, a handout or a note can be rewritten.')
  // The same text again is a second press.
  if (base !== undefined && ![base, text].includes(stored.text)) {
    throw new Refusal('story.changed', 'That page has been rewritten meanwhile.')
  }
}

/** A recap, a handout or a private note, new or in place of `earlier`. New readers are told. */
export async function write(locked: LockedTable, writing: Writing, earlier?: Held): Promise<Draft> {
  const { kind: form, title, text, to } = writing
  assertReferee(locked)
  if (earlier) assertRewritable(earlier, writing)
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
