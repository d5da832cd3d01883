import { devices } from './devices/devices.ts'
import { type Discipline, inVersion } from './discipline.ts'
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

/** A match is always played by the version that it began under. A new one gets the newest. */
export function disciplineById(id: string, version?: number): Discipline {
  const newest = DISCIPLINES.find((candidate) => candidate.id === id)
  if (!newest) throw new RangeError(`There is no discipline called ${id}`)
  const discipline = inVersion(newest, version ?? newest.version)
  if (!discipline) throw new RangeError(`${newest.title} has no version ${version}`)
  return discipline
}
