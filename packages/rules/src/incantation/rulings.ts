import { capitalised } from '../capitalised.ts'
import { type Question, REFEREE } from '../discipline.ts'
import type { Attempt } from './casting.ts'
import { editionOf, type Versioned } from './editions.ts'
import type { Effect } from './effects.ts'
import { VERDICTS, type Verdict } from './events.ts'
import type { Cast } from './sheet.ts'
import { affinitiesOf } from './wand.ts'
import type { Spell } from './words.ts'

export interface Ruling {
  verdict: Verdict
  /** Takes the place of the spell's own. */
  effects?: readonly Effect[]
}

const BY_THE_BOOK: Ruling = { verdict: 'By the book' }

/** Asks the game master about a described incantation. `next` gives their answers in turn. */
export function rulingOn(
  duel: Versioned,
  caster: string,
  { words, intent }: Cast,
  attempt: Attempt,
  next: () => string | undefined,
): Ruling | { question: Question } {
  if (intent === undefined) return BY_THE_BOOK
  const sound = attempt.is === 'spell'
  const said = `${caster} says “${words}”, meaning: “${intent}”.`
  const given = next()
  const verdict = VERDICTS.find((each) => each === given)
  if (!verdict) {
    const book = { spell: 'is a sound spell', slip: 'backfires', blank: 'does nothing' }[attempt.is]
    const [first, ...others] = VERDICTS
    const options = [first, ...others.filter((each) => !sound || each !== 'Allow')] as const
    return { question: { seat: REFEREE, prompt: `${said} By the book it ${book}.`, options } }
  }
  if (verdict !== 'Set the effect' && verdict !== 'Effect only') return { verdict }

  const offered = affinitiesOf(attempt.wand).map(
    (affinity) => editionOf(duel).leadEffects[affinity],
  )
  const chosen = next()
  if (chosen) return { verdict, effects: offered.filter((each) => capitalised(each) === chosen) }
  const options = ['In the story only', ...offered.map(capitalised)] as const
  return { question: { seat: REFEREE, prompt: `${said} What is its effect?`, options } }
}

/** Words that only the game master accepts draw on the wand's two greatest affinities. */
export function allowed(attempt: Attempt, cast: Cast): Attempt & { is: 'spell' } {
  if (attempt.is === 'spell') return attempt
  const { index, wand, target } = attempt
  const [lead = null, second = null] = affinitiesOf(wand)
  const spoken = attempt.is === 'slip' ? attempt.spell : null
  const aimed = spoken?.aimed ?? /diminius|memorium/i.test(cast.words)
  const repeated = attempt.is === 'slip' && attempt.slip === 'repeat'
  const spell: Spell = repeated && spoken ? spoken : { lead, second, aimed }
  return { is: 'spell', index, wand, target, spell, recalled: false }
}
