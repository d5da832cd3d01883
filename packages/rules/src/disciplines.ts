import { devices } from './devices/devices.ts'
import type { Discipline } from './discipline.ts'
import { freeform } from './freeform/freeform.ts'
import { incantation } from './incantation/incantation.ts'
import { named } from './schema.ts'
import { sculpt } from './sculpt/sculpt.ts'
import { wizardly } from './wizardly/wizardly.ts'

/** What a request means when it names no discipline. */
export const FLAGSHIP: Discipline = wizardly

export const DISCIPLINES: readonly Discipline[] = [FLAGSHIP, incantation, sculpt, freeform, devices]

export const disciplineId = named(
  'a discipline',
  DISCIPLINES.map(({ id }) => id),
)

export function disciplineById(id: string): Discipline {
  const discipline = DISCIPLINES.find((candidate) => candidate.id === id)
  if (!discipline) throw new RangeError(`There is no discipline called ${id}`)
  return discipline
}
