import type { ProposalRequest } from '@wandplay/protocol'
import {
  acceptProposal,
  type Discipline,
  disciplineById,
  mergeEdits,
  tellChanges,
} from '@wandplay/rules'
import type { Character } from '../../generated/prisma/client.ts'
import { invalid, Refusal } from '../../platform/runtime/refusal.ts'
import { editCharacter } from '../tables/characters.ts'
import type { LockedTable } from '../tables/locked-table.ts'
import { sheetOf, writtenSheets } from '../tables/sheets.ts'
import { askFor, unlessRefused } from './asking.ts'
import type { Draft } from './entering.ts'
import type { ProposalContent } from './stored.ts'

/** A sheet as its player sees it, in the form that it has once it is stored. */
function asSeen({ table }: LockedTable, { campaign }: Discipline, sheet: unknown): unknown {
  const party = table.characters.filter(({ npc }) => !npc)
  return JSON.parse(JSON.stringify(campaign.shown(sheet, party)))
}

/** It is judged only on what its player can see, so that no refusal tells of a secret. */
export async function propose(locked: LockedTable, request: ProposalRequest): Promise<Draft> {
  if (locked.isReferee) throw invalid('A game master need not ask. Edit the sheet.')
  const { character, discipline } = await askFor(locked, 'proposal', request)
  const { id, campaign } = discipline
  const read = (sheet: unknown) =>
    asSeen(locked, discipline, writtenSheets({ [id]: sheet ?? null })[id])
  const base = asSeen(locked, discipline, sheetOf(character, discipline))
  const { merged, clashes } = mergeEdits(read(request.base ?? base), read(request.sheet), base)
  if (clashes.length > 0) {
    const message = `That part of ${character.name}’s sheet has changed meanwhile. Close this, and begin again.`
    throw new Refusal('character.changed', message)
  }
  const proposal = { base, wanted: read(merged) }
  const changes = tellChanges(campaign.sheet, proposal)
  if (changes.length === 0) throw invalid('Nothing on the sheet is changed.')
  return {
    content: {
      kind: 'proposal',
      discipline: id,
      name: character.name,
      changes,
      reason: request.reason,
      proposal,
      rulings: ['Accept', 'Decline'],
    },
    characterId: character.id,
    secret: true,
    readerId: locked.caller.id,
  }
}

/** Makes the change to the sheet as it is now, and keeps whatever else has befallen it. */
export async function accept(locked: LockedTable, character: Character, content: ProposalContent) {
  const discipline = disciplineById(content.discipline)
  if (!content.proposal) throw new RangeError('A proposal that waits has lost its sheets')
  const whole = JSON.parse(JSON.stringify(sheetOf(character, discipline)))
  const now = { whole, shown: asSeen(locked, discipline, whole) }
  const { sheet } = unlessRefused(acceptProposal(content.proposal, now))
  await editCharacter(locked, {
    character: character.id,
    sheets: { [discipline.id]: sheet },
    base: {},
  })
}
