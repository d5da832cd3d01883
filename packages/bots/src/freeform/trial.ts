import {
  CURRENT,
  freeform,
  isHostile,
  type Move,
  SPELL_IDS,
  SPELLS,
  type SpellId,
  spellOf,
} from '@wandplay/rules/freeform'
import type { Trial } from '../balance/trial.ts'
import { AT_RANDOM, type Strategy } from '../bot.ts'
import { freeformModel } from './model.ts'
import { freeformNpc, type View } from './npc.ts'

/** Casts one spell whenever it can, and spends its Fudge points as they help. */
const always = (spell: SpellId | null): Strategy => ({
  choose: ({ choices, secret }: View) => ({
    ...(choices.find(({ cast }) => cast === spell) ?? { brace: true }),
    fudge: Boolean(secret?.sheet.fudgePoints),
  }),
})

export const freeformTrial: Trial = {
  discipline: freeform,
  model: freeformModel,
  thoughtful: freeformNpc,
  attacks: (move: Move) => {
    const spell = spellOf(CURRENT, move)
    return spell !== null && isHostile(spell.effect)
  },
  simple: {
    'Any move, at random': AT_RANDOM,
    ...Object.fromEntries(SPELL_IDS.map((id) => [`Always ${SPELLS[id].title}`, always(id)])),
    'Always brace': always(null),
  },
}
