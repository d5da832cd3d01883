import { quote, sameName } from '@wandplay/rules'
import { invalid, Refusal } from '../../platform/runtime/refusal.ts'
import { assertReferee } from '../tables/acts.ts'
import type { LockedTable } from '../tables/locked-table.ts'
import { alert, type Held } from './entering.ts'
import { accept } from './proposals.ts'
import { cast } from './spells.ts'
import { contentOf } from './stored.ts'

/** Settles a spell or a proposal, which then takes its place at the end of the story. */
export async function rule(locked: LockedTable, row: Held, given: string) {
  assertReferee(locked)
  const asked = contentOf(row)
  if (asked.kind !== 'spell' && asked.kind !== 'proposal') {
    throw invalid('Only a spell or a proposal takes a ruling.')
  }
  const ruling = asked.rulings.find((each) => sameName(each, given))
  if (!ruling) throw invalid(`ruling: ${quote(given)} is not one of ${asked.rulings.join(', ')}`)
  if (ruling === asked.ruling) return { content: asked }
  if (!row.characterId) throw new Refusal('story.settled', 'That waits for a ruling no longer.')

  if (row.authorId) await alert(locked, [row.authorId], 'answered')
  const settled = { characterId: null, at: new Date(locked.services.time.now()) }
  const character = ruling === asked.rulings.at(-1) ? null : locked.idleCharacter(row.characterId)
  if (asked.kind === 'proposal') {
    if (character) await accept(locked, character, asked)
    return { ...settled, content: { ...asked, ruling, proposal: undefined } }
  }
  const content = { ...asked, ruling }
  return { ...settled, content, ...(character && (await cast(locked, character, content, ruling))) }
}
