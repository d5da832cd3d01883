import type { Duel, Exchange, Foresight, Pick, Scene } from '@wandplay/rules/wizardly'
import type { BotView } from '../bot.ts'

export type Sight = BotView<Pick, Exchange, Scene, Foresight>

export const duelOf = ({ scene, rounds }: Sight): Duel => ({
  ...scene,
  roundsPlayed: rounds.length,
  result: null,
})
