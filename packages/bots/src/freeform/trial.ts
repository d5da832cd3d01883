import {
  CURRENT,
  type Form,
  freeform,
  isHostile,
  type Move,
  type Parts,
  SPELL_IDS,
  SPELLS,
  spellOf,
} from '@wandplay/rules/freeform'
import type { Trial } from '../balance/trial.ts'
import { AT_RANDOM, type Strategy } from '../bot.ts'
import { freeformModel } from './model.ts'
import { freeformNpc, type View } from './npc.ts'

/** Takes these moves in turn, braces when it must, and spends its Fudge points as they help. */
const inTurn = (...moves: Move[]): Strategy => ({
  choose: ({ choices, secret, round }: View) => ({
    ...(choices.length > 1 ? moves[(round - 1) % moves.length] : { brace: true }),
    fudge: Boolean(secret?.sheet.fudgePoints),
  }),
})

const wound = (strength: number, form: Form, reach: Parts['reach'] = 'one'): Move => ({
  compose: { effect: 'wound', strength, form, reach },
})
const drain = (form: Form): Move => ({ compose: { effect: 'drain', strength: 2, form } })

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
    ...Object.fromEntries(
      SPELL_IDS.map((id) => [`Always ${SPELLS[id].title}`, inTurn({ cast: id })]),
    ),
    'Always brace': inTurn({ brace: true }),
    'Lightning and Nightmare in turn': inTurn({ cast: 'lightning' }, { cast: 'nightmare' }),
    // A duel is over before six different steps come round again, so the search cannot learn them.
    'Two wounds, three drains and a wound': inTurn(
      wound(4, 'bolt'),
      wound(3, 'charm'),
      drain('charm'),
      drain('bolt'),
      drain('charm'),
      wound(3, 'bolt'),
    ),
    'Two touches, then drains and wounds': inTurn(
      wound(4, 'bolt', 'touch'),
      wound(5, 'charm', 'touch'),
      drain('charm'),
      drain('bolt'),
      wound(3, 'charm'),
      wound(4, 'bolt'),
    ),
  },
}
