import {
  bySeat,
  type Duel,
  type Exchange,
  type Pick,
  type Secret,
  type SeenScene,
  surmise,
} from '@wandplay/rules/wizardly'
import type { BotView } from '../bot.ts'

export type WizardlyView = BotView<Pick, Exchange, SeenScene, Secret>

/** The duel as far as this seat knows it. A veiled opponent's numbers are a guess. */
export const duelOf = ({ scene, rounds, seat, secret }: WizardlyView): Duel => ({
  rules: scene.rules,
  duelists: bySeat((each) =>
    surmise(scene.duelists[each], each === seat ? secret?.vitals : undefined),
  ),
  roundsPlayed: rounds.length,
  result: null,
})
