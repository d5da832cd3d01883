import type { Discipline } from './discipline.ts'
import { named } from './schema.ts'
import { wizardly } from './wizardly/wizardly.ts'

/** Every discipline that can be played, the flagship first. */
export const DISCIPLINES: readonly Discipline[] = [wizardly]

export const disciplineId = named(
  'a discipline',
  DISCIPLINES.map(({ id }) => id),
)

export function disciplineById(id: string): Discipline {
  const discipline = DISCIPLINES.find((candidate) => candidate.id === id)
  if (!discipline) throw new RangeError(`There is no discipline called ${id}`)
  return discipline
}
