import { pick } from '@wandplay/rules'
import {
  type Duel,
  duelistAt,
  entryOf,
  incantation,
  MEMORIUM,
  type Move,
  readWords,
  type Spell,
  wandName,
} from '@wandplay/rules/incantation'
import type { Trial } from '../balance/trial.ts'
import type { Strategy } from '../bot.ts'
import { incantationModel } from './model.ts'
import { castsIn, incantationNpc, type View } from './npc.ts'
import { WRITTEN_SCRIPTS } from './scripts.ts'

const remembering = (opening: Strategy): Strategy => ({
  choose: (view: View, roll) =>
    castsIn(view).find(({ words }) => words === MEMORIUM) ?? opening.choose(view, roll),
})

/** Any spell of this sort that is not yet spent, and failing that Memorium. */
const anyOf = (suits: (spell: Spell) => boolean): Strategy => ({
  choose(view: View, roll) {
    const casts = castsIn(view).filter(({ words }) => {
      const spell = readWords(words)
      return typeof spell === 'object' && suits(spell)
    })
    return casts.length > 0 ? pick(casts, roll) : { words: MEMORIUM }
  },
})

export const incantationTrial: Trial = {
  discipline: incantation,
  model: incantationModel,
  thoughtful: incantationNpc,
  attacks(move: Move) {
    if (!('words' in move)) return false
    const spell = readWords(move.words)
    return typeof spell !== 'object' || !entryOf(spell).harmless
  },
  brought: (duel: Duel, seat) => duelistAt(duel, seat).wands.map((wand) => wandName(wand)),
  written: WRITTEN_SCRIPTS,
  simple: {
    'Its best spell, then Memorium for ever': remembering(incantationNpc),
    'Any two-word spell with Diminius': anyOf(({ second, aimed }) => second !== null && aimed),
    'Any two-word area spell': anyOf(({ second, aimed }) => second !== null && !aimed),
    'Any one-word spell': anyOf(({ lead, second }) => lead !== null && second === null),
    'Any two-word spell that hurts': anyOf(
      (spell) => spell.second !== null && !entryOf(spell).harmless,
    ),
    'Any sound spell': anyOf(() => true),
    'Diminius alone': { choose: () => ({ words: 'Diminius' }) },
  },
}
