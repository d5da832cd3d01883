import { pick } from '@wandplay/rules'
import {
  freeform,
  type Happening,
  type Move,
  type Scene,
  type Secret,
  SPELL_IDS,
  SPELLS,
  type SpellId,
} from '@wandplay/rules/freeform'
import type { Trial } from '../balance.ts'
import type { BotView, Strategy } from '../bot.ts'
import { freeformNpc } from './npc.ts'

type View = BotView<Move, Happening, Scene, Secret>

/** Casts one spell whenever it can, and spends its Fudge points as they help. */
const always = (spell: SpellId | null): Strategy => ({
  choose: ({ choices, secret }: View) => ({
    ...(choices.find(({ cast }) => cast === spell) ?? { brace: true }),
    fudge: Boolean(secret?.sheet.fudgePoints),
  }),
})

export const freeformTrial: Trial = {
  discipline: freeform,
  thoughtful: freeformNpc,
  simple: {
    'Any move, at random': { choose: ({ choices }, roll) => pick(choices, roll) },
    ...Object.fromEntries(SPELL_IDS.map((id) => [`Always ${SPELLS[id].title}`, always(id)])),
    'Always brace': always(null),
  },
}
