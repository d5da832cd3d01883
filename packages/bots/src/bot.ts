import type { Dice } from '@wandplay/rules'
import type { PlayedRound, Standing } from '@wandplay/rules/match'

/** No more than a human in the same seat would see. */
export interface BotView<Move = unknown, Event = unknown, Scene = unknown, Secret = unknown>
  extends Standing<Move, Secret> {
  seat: number
  sides: readonly number[]
  scene: Scene
  rounds: readonly PlayedRound<Move, Event, Scene>[]
}

/** A built-in opponent. */
export interface Bot {
  /** What a request gives as `opponent`. Several disciplines may each have a bot of one id. */
  id: string
  discipline: string
  name: string
  /** One line on how it plays. */
  style: string
  choose(view: BotView, roll: Dice): unknown
}
