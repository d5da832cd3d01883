import { type Condition, conditionOf } from '../skirmish/condition.ts'
import { bySeat, type Duelist, type Pair, type Scene } from './duel.ts'
import type { Rules } from './setup.ts'
import { DEFAULT_HP } from './sheet.ts'

/** The numbers that a veil keeps from everyone but the duelist's own seat. */
export type Vitals = Pick<Duelist, 'hp' | 'wand' | 'damage'>

export type SeenDuelist = Duelist | (Omit<Duelist, keyof Vitals> & { condition: Condition })

/** What everyone sees. With nobody veiled, that is all but the locked moves. */
export interface SeenScene {
  rules: Rules
  duelists: Pair<SeenDuelist>
}

export const isOpen = (scene: SeenScene): scene is Scene =>
  scene.duelists.every((duelist) => 'hp' in duelist)

export const vitalsOf = ({ hp, wand, damage }: Duelist): Vitals => ({ hp, wand, damage })

function seen(duelist: Duelist): SeenDuelist {
  if (!duelist.veiled) return duelist
  const { hp, damage, rank, prestige, duty, initiative, stroke, used, previous } = duelist
  const condition = conditionOf(1 - damage / hp)
  return { rank, prestige, duty, initiative, stroke, used, previous, condition }
}

export const sceneOf = ({ rules, duelists }: Scene): SeenScene => ({
  rules,
  duelists: bySeat((seat) => seen(duelists[seat])),
})

const LIKELY_SHARE_LOST: Record<Condition, number> = {
  unhurt: 0,
  hurt: 0.25,
  'badly hurt': 0.6,
  'near collapse': 0.9,
  down: 1,
}

/** A duelist with numbers: those shown, those known, or else an ordinary duelist's as badly hurt. */
export function surmise(duelist: SeenDuelist, known?: Vitals): Duelist {
  if ('hp' in duelist) return duelist
  const { condition, ...bearing } = duelist
  const damage = Math.round(DEFAULT_HP * LIKELY_SHARE_LOST[condition])
  return { ...bearing, ...(known ?? { hp: DEFAULT_HP, wand: 0, damage }) }
}
