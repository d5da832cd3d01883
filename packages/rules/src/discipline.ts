import type { ZodType } from 'zod'
import type { Campaign } from './campaign.ts'
import type { Dice } from './dice.ts'
import type { Rank } from './ranks.ts'
import type { Result, Withdrawal } from './result.ts'

export interface BaseSetup {
  rules: { roundLimit?: number | null; refereed?: boolean; byHeart?: boolean | undefined }
  /** One a seat. Only scripts use `name`; a match looks its players' names up. */
  duelists: readonly {
    name?: string | undefined
    veiled?: boolean | undefined
    /** What they bring from the position that the duel resumes. */
    carries?: unknown
  }[]
}

/** What a player brings to a seat. */
export interface Entrant {
  /** The rank that they have earned. Absent when perks are off. */
  rank?: Rank | undefined
  /** Their choices, from the discipline's `kit`, with nothing left open. */
  kit?: unknown
  /** What they own and have chosen to bring, as the server has it stored. Never in a rated duel. */
  gear?: readonly unknown[] | undefined
}

/** What a player chooses before a duel, from options that are the same for all. */
interface KitRules<Kit = unknown> {
  /** `{}` leaves every choice open. */
  schema: ZodType<Kit>
  /** Makes the open choices by chance, so that one meant to be secret is. */
  fill(kit: Kit, roll: Dice): Kit
  /** It shows only once every seat is taken, since the last to sit could pick an answer to it. */
  sealed?: true
  /** An account's kit once a guest's is brought into it, which may not fit. Left out, the account's stands. */
  join?(own: Kit, guests: Kit): Kit
}

/** An entrant as the log keeps them, with their kit complete. */
export function entrantWith({ kit }: Discipline, entrant: Entrant, roll: Dice): Entrant {
  return kit ? { ...entrant, kit: kit.fill(kit.schema.parse(entrant.kit ?? {}), roll) } : entrant
}

/** The seat of a question for the game master, which only a `refereed` duel may ask. */
export const REFEREE = -1

/** Stops a round midway. A seat that stays silent is taken to give the first option. */
export interface Question {
  seat: number
  prompt: string
  options: readonly [string, ...string[]]
  /** Where each option is a duelist, whom the rules may know by seat alone: who, and how they look. */
  aims?: readonly { seat: number; looks: string }[] | undefined
  /** What has happened in this round, and how it leaves things. It tells no move that is still to come. */
  sofar?: { events: readonly unknown[]; scene: unknown } | undefined
}

/** What a round needs besides its moves. After each answer it is resolved anew, on the same dice. */
export interface RoundInput {
  roll: Dice
  answers: readonly string[]
}

export type Resolution<State, Event> = { state: State; events: Event[] } | { question: Question }

/**
 * What an old version did differently from the one after it. Its words and habits cannot differ:
 * one `narrate` tells the events of every version, and a profile counts moves across them all.
 */
type EarlierRules<Rules> = { version: number } & Partial<
  Omit<Rules, 'id' | 'title' | 'earlier' | 'narrate' | 'habits'>
>

/** The discipline as it was in that version, if it had one of that number. */
export function inVersion(newest: Discipline, version: number): Discipline | undefined {
  const steps = newest.earlier?.filter((earlier) => earlier.version >= version) ?? []
  const then: Discipline = steps.length > 0 ? Object.assign({}, newest, ...steps) : newest
  return then.version === version ? then : undefined
}

/** A magic system. Every function is pure, and every value is plain JSON. */
export interface Discipline<
  Setup extends BaseSetup = BaseSetup,
  State = unknown,
  Move = unknown,
  Event = unknown,
  Scene = unknown,
  Secret = unknown,
> {
  id: string
  title: string
  /** Rises whenever the same inputs would give another duel. */
  version: number
  /** Every version before this one, the latest first. */
  earlier?: readonly EarlierRules<Discipline<Setup, State, Move, Event, Scene, Secret>>[]
  /** Reads `{rules?, duelists?}`. With neither, it gives a playable default for two seats. */
  setup: ZodType<Setup>
  move: ZodType<Move>
  /** For the API's reference, where `move` reads several forms and its schema cannot show them. */
  moveForms?: ZodType
  kit?: KitRules
  campaign: Campaign<unknown, State>

  /** The side that each seat fights for. */
  sides(setup: Setup): number[]
  /** The set-up once this player has sat down. What the host has set stands. */
  admit(setup: Setup, seat: number, entrant: Entrant): Setup
  start(setup: Setup): State
  /** The set-up of a duel that opens as this scene stands, unless it is decided or partly secret. */
  resume?(scene: Scene): Setup | null
  result(state: State): Result | null

  /** The seats still in the duel, who all owe a move, in groups: each locks before the next may. */
  lockOrder(state: State): number[][]
  choices(state: State, seat: number): Move[]
  /** Why this seat may not send this well-formed move, or null if it may. */
  objection(state: State, seat: number, move: Move): string | null
  /**
   * A null move is a missed round, or a seat that owed none. A move may have been locked before
   * another seat withdrew, so it can aim at someone who has left.
   */
  resolve(
    state: State,
    moves: readonly (Move | null)[],
    input: RoundInput,
  ): Resolution<State, Event>
  withdraw(state: State, seats: readonly number[], by: Withdrawal): State
  /** Adds a seat in mid-duel. `fresh` is how the duel would have started, had it been there. */
  reinforce?(state: State, fresh: State): State

  /** What everyone may see. Events are public too. */
  scene(state: State): Scene
  /** What this seat alone may see, given the moves locked so far. */
  secret(state: State, seat: number, locked: readonly (Move | null)[]): Secret | null
  /** The running totals that `wandplay resolve` prints after a round, one value a seat. */
  tally(state: State): Record<string, readonly (number | string)[]>
  /** What a profile counts a move as: names from a short, fixed list, in the order made. */
  habits(move: Move): readonly string[]
  /** Says what happened and why, in sentences. */
  narrate(event: Event, names: readonly string[]): string[]
}
