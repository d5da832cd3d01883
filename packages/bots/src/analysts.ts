import { type Discipline, disciplineById } from '@wandplay/rules'
import type { Analyst } from './analyst.ts'
import { wizardlyAnalyst } from './wizardly/analyst.ts'

export const ANALYSTS: readonly Analyst[] = [wizardlyAnalyst]

export interface Solvable {
  analyst: Analyst
  variant: string
}

/** Who can analyse a duel that opens like this, or a sentence on why nobody can. */
export function solvable(
  { id, title, version }: Pick<Discipline, 'id' | 'title' | 'version'>,
  opening: unknown,
  refereed: boolean,
): Solvable | { unsolved: string } {
  const analyst = ANALYSTS.find(({ discipline }) => discipline === id)
  if (!analyst) return { unsolved: `${title} has not been solved, so its duels have no analysis.` }
  if (version !== disciplineById(id).version) {
    return { unsolved: 'This duel was played under earlier rules, which are no longer solved.' }
  }
  if (refereed) {
    return { unsolved: 'A duel under a game master is not solved, since rulings can change it.' }
  }
  const verdict = analyst.classify(opening)
  return 'unsolved' in verdict ? verdict : { analyst, ...verdict }
}
