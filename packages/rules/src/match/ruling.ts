import * as z from 'zod'
import type { BaseSetup } from '../discipline.ts'
import { flag, line, wholeNumber } from '../schema.ts'

const seat = z.int().nonnegative()

/** What a game master can do in the middle of an encounter. */
export const rulingSchema = z.discriminatedUnion('type', [
  /** To another player, a bot, or the game master. */
  z.strictObject({ type: z.literal('hand-over'), seat, player: z.string().max(64) }),
  z.strictObject({ type: z.literal('pause'), paused: flag }),
  z.strictObject({ type: z.literal('adjust'), seat, key: z.string().max(64), value: z.int() }),
  z.strictObject({ type: z.literal('disqualify'), seat }),
  z.strictObject({ type: z.literal('take-back') }),
  /** Forgets the last real die of the round being played, and any answer given since. */
  z.strictObject({ type: z.literal('drop-die') }),
  /** Forgets all its real dice and answers. Its moves stand. */
  z.strictObject({ type: z.literal('restart') }),
  z.strictObject({
    type: z.literal('roll'),
    count: wholeNumber(1, 30),
    sides: wholeNumber(2, 100),
    hidden: flag,
  }),
  z.strictObject({ type: z.literal('note'), text: line(500) }),
  /** Ends the encounter as it stands, decided or not. */
  z.strictObject({ type: z.literal('conclude') }),
])

export type Ruling = z.infer<typeof rulingSchema>

/** Someone who joins an encounter under way. */
export interface Comer {
  duelist: BaseSetup['duelists'][number]
  player: string
  /** Who they are at the table. No rule reads it. */
  character: string
}

/** It holds whole sheets, so no client sends one: the server writes it from the table's characters. */
export interface Reinforcement {
  type: 'reinforce'
  comers: Comer[]
}

export type LoggedRuling = Ruling | Reinforcement

/** A ruling as it was made. Only the game master sees this form. */
export interface MadeRuling {
  position: number
  round: number
  ruling: LoggedRuling
  /** For a reinforcement: the seats that it added, and how many withdrawals this round had seen. */
  arrival?: { seats: number[]; after: number }
  /**
   * For an adjustment: the dial, how many withdrawals this round had seen before it, and whether
   * the scene shows it. One that it does not show may be a duelist's secret. One that `corrects` takes the place
   * of the adjustment before it.
   */
  dial?: {
    label: string
    from: number
    after: number
    seen: boolean
    toggle?: true
    corrects?: true
  }
  /** For a roll, or a die that was dropped. */
  values?: number[]
}
