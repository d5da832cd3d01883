import { pick } from '@wandplay/rules'
import { incantation, MEMORIUM, readWords, type Spell } from '@wandplay/rules/incantation'
import type { Trial } from '../balance.ts'
import type { Strategy } from '../bot.ts'
import { castsIn, incantationNpc, type View } from './npc.ts'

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
  thoughtful: incantationNpc,
  simple: {
    'Its best spell, then Memorium for ever': remembering(incantationNpc),
    'Any two-word spell with Diminius': anyOf(({ second, aimed }) => second !== null && aimed),
    'Any two-word area spell': anyOf(({ second, aimed }) => second !== null && !aimed),
    'Any sound spell': anyOf(() => true),
    'Diminius alone': { choose: () => ({ words: 'Diminius' }) },
  },
}
