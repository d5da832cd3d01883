import type { ZodType } from 'zod'
import type { Identity, Interlude } from './interlude.ts'
import type { Loans } from './loans.ts'
import type { OutsideMagic } from './outside.ts'
import type { Passing } from './rest.ts'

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
  /** The sheet with no more lost than there was to lose. Its schema lets more pass, as old ones have. */
  capped?(sheet: Sheet): Sheet
  /**
   * The sheet as its own player may see it, without what is the game master's alone. It names
   * nobody but those of the `party`.
   */
  shown(sheet: Sheet, party?: readonly Identity[]): unknown
  /** A sheet in a few short phrases. Unless `whole`, they have nothing that `shown` leaves out. */
  summary(sheet: Sheet, whole?: boolean): string[]
  /** What an interlude picks by number, such as wands, in the sheet's order. */
  belongings?(sheet: Sheet): string[]
  /** Why this character cannot enter an encounter, or null if they can. */
  unfit(sheet: Sheet): string | null
  /** Past what any rest can mend. */
  isDead?(sheet: Sheet): boolean
  sheetAfter(state: State, seat: number): Sheet
  passTime(sheet: Sheet, time: Passing): Sheet
  interludes: Record<string, Interlude<Sheet>>
  /** Its magic between fights. */
  outside: OutsideMagic<Sheet>
  loans?: Loans<Sheet>

  dials(state: State, seat: number): Dial[]
  /** The value is within the dial's range. It may put a seat out, and so end the duel. */
  turnDial(state: State, seat: number, key: string, value: number): State
}
