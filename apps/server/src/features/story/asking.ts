import { disciplineById } from '@wandplay/rules'
import { invalid, Refusal } from '../../platform/runtime/refusal.ts'
import type { LockedTable } from '../tables/locked-table.ts'
import { sheetsOf } from '../tables/sheets.ts'
import { alert } from './entering.ts'
import { ofKind } from './stored.ts'

/**
 * The character that a spell or a proposal is for. Each has one of a kind waiting at a time, and the
 * game master, who may be away, is told of it.
 */
export async function askFor(
  locked: LockedTable,
  kind: 'spell' | 'proposal',
  request: { character: string; discipline: string },
) {
  const { tx, table, caller } = locked
  const character = locked.character(request.character)
  const { id: characterId, name } = character
  const discipline = disciplineById(request.discipline)
  if (!locked.isReferee && character.playerId !== caller.id) {
    throw new Refusal('character.not_yours', `${name} is not your character.`)
  }
  if (sheetsOf(character)[discipline.id] === undefined) {
    throw invalid(`${name} has no sheet in ${discipline.title}.`)
  }
  const waiting = { characterId, authorId: caller.id, ...ofKind(kind) }
  if ((await tx.tableNote.count({ where: waiting })) > 0) {
    throw new Refusal('table.busy', `${name} has a ${kind} waiting for the game master already.`)
  }
  await alert(locked, [table.refereeId], 'asked')
  return { character, discipline }
}

export function unlessRefused<Outcome extends object>(outcome: Outcome | { refusal: string }) {
  if ('refusal' in outcome) throw new Refusal('table.refused', outcome.refusal)
  return outcome
}
