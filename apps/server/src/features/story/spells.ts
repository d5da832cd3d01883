import type { CastRequest } from '@wandplay/protocol'
import { castSpell, DISALLOW, declareSpell, disciplineById, fields } from '@wandplay/rules'
import type { Character } from '../../generated/prisma/client.ts'
import { freeDice } from '../../platform/runtime/dice.ts'
import { checked, invalid, Refusal } from '../../platform/runtime/refusal.ts'
import { assertReferee } from '../tables/acts.ts'
import { breakRest } from '../tables/between.ts'
import { type LockedTable, saveSheets } from '../tables/locked-table.ts'
import { sheetOf, sheetsOf } from '../tables/sheets.ts'
import { askFor, unlessRefused } from './asking.ts'
import { alert, type Draft, type Held } from './entering.ts'
import { contentOf, type SpellContent } from './stored.ts'

/** Whatever has an NPC in it is the game master's alone. */
const BEHIND_THE_SCREEN = { secret: true, readerId: null }

export async function declare(locked: LockedTable, request: CastRequest): Promise<Draft> {
  const { intent, hidden } = request
  const { character, discipline } = await askFor(locked, 'spell', request)
  const { id, name } = locked.idleCharacter(character.id)
  const patient = request.on === undefined ? undefined : locked.character(request.on)
  const { outside } = discipline.campaign
  const wish = checked(fields({ spell: outside.wish }), { spell: request.spell }).spell
  const caster = { name, sheet: sheetOf(character, discipline) }
  const { spell, rulings, advice } = unlessRefused(declareSpell(outside, caster, wish, intent))
  return {
    content: {
      kind: 'spell',
      discipline: discipline.id,
      name,
      spell,
      intent,
      on: patient && { id: patient.id, name: patient.name },
      rulings: [...rulings, DISALLOW],
      advice,
    },
    characterId: id,
    secret: hidden,
    readerId: hidden && !locked.isReferee ? locked.caller.id : null,
    ...((character.npc || patient?.npc) && BEHIND_THE_SCREEN),
  }
}

function patientOf(locked: LockedTable, { on }: SpellContent) {
  if (!on) return undefined
  if (locked.table.characters.some(({ id }) => id === on.id)) return locked.idleCharacter(on.id)
  throw new Refusal('table.refused', `${on.name} is no longer at the table. Disallow the spell.`)
}

/** Rolls a spell as it was ruled, on the sheets as they are now, and writes its cost to them. */
export async function cast(
  locked: LockedTable,
  character: Character,
  content: SpellContent,
  ruling: string,
) {
  const discipline = disciplineById(content.discipline)
  const { outside, sheet: schema } = discipline.campaign
  const target = patientOf(locked, content)
  const partyOf = (each: Character) => ({ ...each, sheet: sheetOf(each, discipline) })
  const caster = partyOf(character)
  // Someone with no sheet in this discipline has no HP in it to regain.
  const other =
    target && sheetsOf(target)[discipline.id] !== undefined ? partyOf(target) : undefined
  const parties = { caster, patient: target?.id === character.id ? caster : other }
  const scene = { inTown: locked.table.inTown, roll: freeDice }
  const { sheets, ...cast } = unlessRefused(
    castSpell(outside, parties, content.spell, ruling, scene),
  )

  for (const party of new Set([caster, parties.patient ?? caster])) {
    const sheet = sheets.get(party) ?? party.sheet
    if (sheet !== party.sheet) {
      await saveSheets(locked.tx, party, { [discipline.id]: checked(schema, sheet) })
    }
  }
  // An NPC casts offstage, and a rest that began afresh would give it away.
  if (!character.npc) await breakRest(locked)
  return { content: { ...content, cast }, ...((character.npc || target?.npc) && BEHIND_THE_SCREEN) }
}

export async function tellOutcome(locked: LockedTable, row: Held, outcome: string) {
  assertReferee(locked)
  const content = contentOf(row)
  if (content.kind !== 'spell' || !content.ruling) {
    throw invalid('Only a spell that has been ruled on has an outcome.')
  }
  const readable = !row.secret || row.readerId
  if (outcome && !content.outcome && readable && row.authorId) {
    await alert(locked, [row.authorId], 'answered')
  }
  return { content: { ...content, outcome } }
}
