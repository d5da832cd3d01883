import type { ZodType } from 'zod'
import type { Interlude, Party } from './interlude.ts'

/** A number that a game master may set in the middle of an encounter. */
export interface Dial {
  key: string
  label: string
  value: number
  min: number
  max: number
  /** It is a statement, which 1 makes true and 0 false. */
  toggle?: true
  /** Its label or value tells what the scene keeps back, so only the game master hears of it. */
  secret?: true
}

/** What a discipline adds so that its duelists can be characters who last from week to week. */
export interface Campaign<Sheet = unknown, State = unknown> {
  /** One against one, with no rulings on moves. It counts toward dueling rank. */
  formal?: true
  /**
   * A set-up's duelist, less `name`, `side` and `veiled`, and with its wounds. `{}` is a whole
   * sheet, and a sheet reads back as itself. Each field needs a `title` in its metadata.
   */
  sheet: ZodType<Sheet>
  /** Starting points for characters and NPCs, by title. */
  readyMade: Record<string, Sheet>
  /** The sheet as its own player may see it, without what is the game master's alone. */
  shown(sheet: Sheet): unknown
  /** A sheet in a few short phrases, with nothing that `shown` leaves out. */
  summary(sheet: Sheet): string[]
  /** Why this character cannot enter an encounter, or null if they can. */
  unfit(sheet: Sheet): string | null
  sheetAfter(state: State, seat: number): Sheet
  passTime(sheet: Sheet, time: { hours: number; resting: boolean; inTown: boolean }): Sheet
  interludes: Record<string, Interlude<Sheet>>
  /** What the others' fates do to one character, after an encounter or an interlude. */
  bereave?(sheet: Sheet, company: readonly Party<Sheet>[]): { sheet: Sheet; facts: object } | null
  tellBereavement?(facts: object, name: string): string
  /** The sheet once another character has a new name, or null if it does not speak of them. */
  renaming?(sheet: Sheet, from: string, to: string): Sheet | null

  dials(state: State, seat: number): Dial[]
  /** The value is within the dial's range. It may put a seat out, and so end the duel. */
  turnDial(state: State, seat: number, key: string, value: number): State
}
