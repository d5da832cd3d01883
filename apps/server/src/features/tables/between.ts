import type { TableAct } from '@wandplay/protocol'
import { disciplineById, quote } from '@wandplay/rules'
import { freeDice } from '../../platform/runtime/dice.ts'
import { checked, invalid, Refusal } from '../../platform/runtime/refusal.ts'
import { companyIn, markBereaved, tellOfLoans } from './loans.ts'
import { charactersAt, type LockedTable, saveSheets } from './locked-table.ts'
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
  if (changed('inTown')) await breakRest(locked)
  if (changed('inTown')) await locked.note({ kind: 'travel', inTown: !table.inTown })
  if (changed('peeks')) await locked.note({ kind: 'customs', peeks: !table.peeks })
}

/** After this, rest is counted afresh toward a night or a week of it. */
export async function breakRest({ tx, table }: LockedTable) {
  await tx.table.update({ where: { id: table.id }, data: { rested: 0 } })
}

export async function passTime(locked: LockedTable, { hours, resting }: TableAct<'time'>) {
  const { tx, table } = locked
  locked.assertBetweenEncounters()
  const time = { hours, resting, inTown: table.inTown, rested: table.rested }
  const { rested, lapses } = locked.compute(restSheets, { characters: table.characters, time })
  await tx.$executeRaw`
    UPDATE "Character" SET sheets = rested.sheets::json
    FROM json_to_recordset(${rested}::json) AS rested (id text, sheets text)
    WHERE "Character".id = rested.id`
  await tx.table.update({
    where: { id: table.id },
    data: { hours: { increment: hours }, rested: resting ? { increment: hours } : 0 },
  })
  await locked.note({ kind: 'time', hours, resting })
  await tellOfLoans(tx, table.characters, new Date(locked.services.time.now()), lapses)
}

export async function settleInterlude(locked: LockedTable, request: TableAct<'interlude'>) {
  const { tx, table, services } = locked
  const discipline = disciplineById(request.discipline)
  const { id, campaign } = discipline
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
  const input = checked(interlude.input, request.input)

  const settle = () => {
    const parties = request.characters.map((each) => locked.idleCharacter(each))
    const aftermath = interlude.settle(
      parties.map((character) => sheetOf(character, discipline)),
      input,
      {
        inTown: table.inTown,
        roll: freeDice,
        names: parties.map(({ name }) => name),
        ids: request.characters,
        company: companyIn(table.characters, discipline),
      },
    )
    if ('refusal' in aftermath) throw new Refusal('table.refused', aftermath.refusal)
    const { sheets, others = [], facts } = aftermath
    const characters = [...parties, ...others.map(({ id = '' }) => locked.idleCharacter(id))]
    const secret = characters.some(({ npc }) => npc)
    return { characters, sheets: [...sheets, ...others.map(({ sheet }) => sheet)], facts, secret }
  }

  // Long work must be possible as it begins, and is settled as it ends. An NPC's is done offstage,
  // where the party's calendar would give it away.
  let outcome = settle()
  const days = outcome.secret ? 0 : (interlude.days?.(input) ?? 0)
  if (days > 0) {
    await passTime(locked, { hours: 24 * days, resting: true })
    await breakRest(locked)
    table.characters = await charactersAt(tx, table.id)
    outcome = settle()
  }

  const { characters, sheets, facts, secret } = outcome
  for (const [index, character] of characters.entries()) {
    // Read again, so that a sheet which could no longer be opened is never stored.
    await saveSheets(tx, character, { [id]: checked(campaign.sheet, sheets[index]) })
  }
  const names = characters.map(({ name }) => name)
  await locked.note(
    { kind: 'interlude', discipline: id, interlude: request.interlude, names, facts },
    secret,
  )
  await markBereaved(tx, table.id, new Date(services.time.now()), (each) => locked.isFighting(each))
}
