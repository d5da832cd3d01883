import { capitalised } from '@wandplay/rules'
import {
  type Act,
  actionsOf,
  actsOf,
  chanceOfAtLeast,
  diceOf,
  MARKS,
  type Move,
  moveTitle,
  nerveAfter,
  objectionTo,
  risksOf,
  TAGS,
  TRICKS,
  type Viewpoint,
} from '@wandplay/rules/sculpt'
import { percent } from '../../../ui/percent.ts'
import { changed, type Draft, moveOf, type Plan, toggled } from './draft.ts'

function effectOf({ action, tags, trick }: Act, move: Move) {
  const lastTag = tags?.at(-1)
  if (lastTag && !(lastTag === 'fast' && move.second)) return TAGS[lastTag].effect
  if (trick) return `The target ${MARKS[TRICKS[trick].mark].toLowerCase()}`
  return `${moveTitle(move)}.${action === 'cast' && !lastTag ? ' Choose tags to shape it.' : ''}`
}

/** It repeats the chance of a mishap, since on a phone the odds may be scrolled out of sight. */
export function promptOf({ scene, seat }: Viewpoint, move: Move, open: Act) {
  const pace = actionsOf(move) > 1 ? 'Full turn' : 'Quick turn'
  const safe = actsOf(move).reduce(
    (chance, act) => chance * (1 - chanceOfAtLeast(risksOf(diceOf(act)).mishap, 1)),
    1,
  )
  const { damage } = nerveAfter(scene, seat, move)
  const effect = damage ? `Hang back again, and you falter for ${damage}.` : effectOf(open, move)
  return `${pace}${safe < 1 ? `, ${percent(1 - safe)} mishap` : ''}. ${effect}`
}

/** Why the plan is not allowed, and the one change, if there is one, that would mend it. */
export function faultOf(viewpoint: Viewpoint, plan: Plan, draft: Draft): string | null {
  const move = moveOf(plan)
  if (actsOf(move).some(({ describe }) => describe === '')) return 'Describe your trick.'
  const objection = objectionTo(viewpoint, move)
  if (!objection) return null
  const allows = (mended: Plan) => !objectionTo(viewpoint, moveOf(mended))
  const stepFirst: Plan = {
    ...plan,
    first: { ...draft, deed: 'step', step: 'closer' },
    second: draft,
  }
  const remedies = [
    !draft.tags.includes('range') && allows(changed(plan, toggled(draft, 'range'))) && 'Add Range.',
    !allows({ ...plan, first: draft, second: null }) &&
      allows(stepFirst) &&
      'Make your first action a step closer.',
    plan.second && allows({ ...plan, second: null }) && 'Change or drop the second action.',
  ]
  return `${capitalised(objection)}. ${remedies.find(Boolean) || ''}`
}
