import type { TableAct } from '@wandplay/protocol'
import { disciplineById, quote } from '@wandplay/rules'
import { freeDice } from '../dice.ts'
import { checked, invalid, Refusal } from '../refusal.ts'
import { markBereaved } from './aftermath.ts'
import { heldSheets, sheetOf } from './sheets.ts'
import { type Sitting, saveSheets } from './sitting.ts'

// What a game master does between encounters.

export async function setCustoms(sitting: Sitting, customs: TableAct<'customs'>) {
  const { tx, table } = sitting
  const changed = (key: 'inTown' | 'realDice' | 'peeks') =>
    customs[key] !== undefined && customs[key] !== table[key]
  // An encounter keeps the customs that its players sat down under.
  if (changed('realDice') || changed('peeks')) sitting.assertBetweenEncounters()
  await tx.table.update({ where: { id: table.id }, data: customs })
  if (changed('inTown'))
    await sitting.note(`The party ${customs.inTown ? 'comes to' : 'leaves'} town.`)
  if (changed('peeks')) {
    await sitting.note(
      `The game master ${customs.peeks ? 'now' : 'no longer'} sees moves as they are locked.`,
    )
  }
}

export async function passTime(sitting: Sitting, { hours, resting }: TableAct<'time'>) {
  const { tx, table } = sitting
  sitting.assertBetweenEncounters()
  const time = { hours, resting, inTown: table.inTown }
  for (const character of table.characters) {
    const rested = heldSheets(character).map(({ discipline, sheet }) => [
      discipline.id,
      discipline.campaign.passTime(sheet, time),
    ])
    await saveSheets(tx, character, Object.fromEntries(rested))
  }
  await tx.table.update({ where: { id: table.id }, data: { hours: { increment: hours } } })
  const span = hours === 1 ? 'an hour' : `${hours} hours`
  await sitting.note(
    resting ? `The party rests for ${span}.` : `The party goes ${span} without rest.`,
  )
}

export async function settleInterlude(sitting: Sitting, request: TableAct<'interlude'>) {
  const { id, campaign } = disciplineById(request.discipline)
  const [, interlude] =
    Object.entries(campaign.interludes).find(([key]) => key === request.interlude) ?? []
  if (!interlude) {
    const known = Object.keys(campaign.interludes).join(', ') || 'none'
    throw invalid(
      `interlude: ${quote(request.interlude)} is not one of this discipline’s: ${known}`,
    )
  }
  const { roles } = interlude
  if (
    new Set(request.characters).size !== roles.length ||
    request.characters.length !== roles.length
  ) {
    throw invalid(`characters: name a different one for each of ${roles.join(', ')}`)
  }
  const characters = request.characters.map((each) => sitting.idleCharacter(each))
  const aftermath = interlude.settle(
    characters.map((character) => sheetOf(character, disciplineById(id))),
    checked(interlude.input, request.input),
    { inTown: sitting.table.inTown, roll: freeDice, names: characters.map(({ name }) => name) },
  )
  if ('refusal' in aftermath) throw new Refusal(409, 'table.refused', aftermath.refusal)

  for (const [index, character] of characters.entries()) {
    // Read again, so that a sheet which could no longer be opened is never stored.
    await saveSheets(sitting.tx, character, {
      [id]: checked(campaign.sheet, aftermath.sheets[index]),
    })
  }
  await sitting.note(
    aftermath.told.join(' '),
    characters.some(({ npc }) => npc),
  )
  const { tx, table, services } = sitting
  await markBereaved(tx, table.id, disciplineById(id), new Date(services.time.now()))
}
