import { MAX_PREPARED, type Table, type TableAct } from '@wandplay/protocol'
import { disciplineById } from '@wandplay/rules'
import type { Table as Row } from '../../generated/prisma/client.ts'
import { asJson, fromJson } from '../../platform/database/json.ts'
import { checked, invalid } from '../../platform/runtime/refusal.ts'
import { partsIn } from './cast.ts'
import type { LockedTable } from './locked-table.ts'

// A plan names its characters by id alone, so it fights with their sheets of the day.

type Plans = Pick<Table, 'prepared' | 'reserve'>

export const NO_PLANS: Plans = { prepared: [], reserve: [] }

const preparedAt = (table: Row) => fromJson<Plans['prepared']>(table.prepared)

const keep = async ({ tx, table }: LockedTable, prepared: Plans['prepared']) => {
  await tx.table.update({ where: { id: table.id }, data: { prepared: asJson(prepared) } })
}

/** It may be unfinished: who is fit to fight, and on what sides, is asked when it begins. */
export async function prepare(locked: LockedTable, { formerly, ...plan }: TableAct<'prepare'>) {
  const discipline = disciplineById(plan.discipline)
  partsIn(locked, discipline, plan.seats)
  checked(discipline.setup, { rules: plan.rules })
  const stored = preparedAt(locked.table)
  const isReplaced = ({ name }: { name: string }) => name === plan.name || name === formerly
  const others = stored.filter((each) => !isReplaced(each))
  if (others.length >= MAX_PREPARED) {
    throw invalid(`A table can have ${MAX_PREPARED} prepared encounters. Discard one first.`)
  }
  const place = stored.findIndex(isReplaced)
  await keep(locked, others.toSpliced(place < 0 ? others.length : place, 0, plan))
}

export const discard = (locked: LockedTable, { name }: TableAct<'discard'>) =>
  keep(
    locked,
    preparedAt(locked.table).filter((each) => each.name !== name),
  )

/** The game master's plans, for those of their characters that are still at the table. */
export function plansAt(
  table: Row,
  characters: ReadonlySet<string | null>,
  fighting: boolean,
): Plans {
  const left = (seats: Plans['reserve']) =>
    seats.filter(({ character }) => characters.has(character))
  return {
    prepared: preparedAt(table).map((plan) => ({ ...plan, seats: left(plan.seats) })),
    reserve: fighting ? left(fromJson(table.reserve)) : [],
  }
}
