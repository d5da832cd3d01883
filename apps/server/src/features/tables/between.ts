import type { TableAct } from '@wandplay/protocol'
import { disciplineById, quote } from '@wandplay/rules'
import { freeDice } from '../../platform/runtime/dice.ts'
import { checked, invalid, Refusal } from '../../platform/runtime/refusal.ts'
import { markBereaved } from './aftermath.ts'
import { type LockedTable, saveSheets } from './locked-table.ts'
import { sheetOf } from './sheets.ts'
import { restSheets } from './tasks.ts'

// What a game master does between encounters.

export async function setCustoms(locked: LockedTable, customs: TableAct<'customs'>) {
  const { tx, table } = locked
  const changed = (key: 'inTown' | 'realDice' | 'peeks') =>
    customs[key] !== undefined && customs[key] !== table[key]
  // An encounter keeps the customs that its players sat down under.
  if (changed('realDice') || changed('peeks')) locked.assertBetweenEncounters()
  await tx.table.update({ where: { id: table.id }, data: customs })
  if (changed('inTown')) await locked.note({ kind: 'travel', inTown: !table.inTown })
  if (changed('peeks')) await locked.note({ kind: 'customs', peeks: !table.peeks })
}

export async function passTime(locked: LockedTable, { hours, resting }: TableAct<'time'>) {
  const { tx, table } = locked
  locked.assertBetweenEncounters()
  const time = { hours, resting, inTown: table.inTown }
  const rested = locked.compute(restSheets, { characters: table.characters, time })
  await tx.$executeRaw`
    UPDATE "Character" SET sheets = rested.sheets::json
    FROM json_to_recordset(${rested}::json) AS rested (id text, sheets text)
    WHERE "Character".id = rested.id`
  await tx.table.update({ where: { id: table.id }, data: { hours: { increment: hours } } })
  await locked.note({ kind: 'time', hours, resting })
}

export async function settleInterlude(locked: LockedTable, request: TableAct<'interlude'>) {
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
  const characters = request.characters.map((each) => locked.idleCharacter(each))
  const names = characters.map(({ name }) => name)
  const aftermath = interlude.settle(
    characters.map((character) => sheetOf(character, disciplineById(id))),
    checked(interlude.input, request.input),
    { inTown: locked.table.inTown, roll: freeDice, names },
  )
  if ('refusal' in aftermath) throw new Refusal('table.refused', aftermath.refusal)

  for (const [index, character] of characters.entries()) {
    // Read again, so that a sheet which could no longer be opened is never stored.
    await saveSheets(locked.tx, character, {
      [id]: checked(campaign.sheet, aftermath.sheets[index]),
    })
  }
  await locked.note(
    {
      kind: 'interlude',
      discipline: id,
      interlude: request.interlude,
      names,
      facts: aftermath.facts,
    },
    characters.some(({ npc }) => npc),
  )
  const { tx, table, services } = locked
  await markBereaved(tx, table.id, disciplineById(id), new Date(services.time.now()))
}
