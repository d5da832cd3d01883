import type { ZodType } from 'zod'
import type { Dice } from './dice.ts'

export interface Circumstances {
  inTown: boolean
  roll: Dice
}

export interface Party<Sheet> {
  name: string
  sheet: Sheet
}

/** The sheets after an interlude, in the order given, and what the table learns of it. */
interface Aftermath<Sheet, Facts> {
  sheets: Sheet[]
  /** They are stored in a note, so add to them, and change nothing that they have. */
  facts: Facts
}

/** Something that a game master settles between encounters, such as an enchantment or a trade. */
export interface Interlude<Sheet = unknown> {
  title: string
  /** What each character that takes part is, such as "Giver" and "Recipient". */
  roles: readonly string[]
  /** The table draws its form from this, so each field needs a `title` in its metadata. */
  input: ZodType
  /** Takes a sheet and a name for each role. */
  settle(
    sheets: readonly Sheet[],
    input: unknown,
    scene: Circumstances & { names: readonly string[] },
  ): Aftermath<Sheet, object> | { refusal: string }
  tell(facts: object, ...names: string[]): string
}

class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason)
}

export const accepted = <T extends object>(outcome: T | { refusal: string }): T =>
  'refusal' in outcome ? refuse(outcome.refusal) : outcome

/** How an interlude is written: its parties have names, and any step of it may `refuse`. */
export function interlude<Sheet, Input, Facts extends object>(
  title: string,
  roles: readonly string[],
  input: ZodType<Input>,
  settle: (
    parties: [Party<Sheet>, Party<Sheet>],
    input: Input,
    scene: Circumstances,
  ) => Aftermath<NoInfer<Sheet>, Facts>,
  tell: (facts: Facts, ...names: string[]) => string,
): Interlude<Sheet> {
  return {
    title,
    roles,
    input,
    tell,
    settle(sheets, given: Input, scene) {
      const parties = sheets.map((sheet, index) => ({ sheet, name: scene.names[index] ?? '' }))
      const [first, second = first] = parties
      if (!first || !second || parties.length !== roles.length) {
        return { refusal: `Choose one character for each of: ${roles.join(', ')}.` }
      }
      try {
        return settle([first, second], given, scene)
      } catch (fault) {
        if (fault instanceof Refusal) return { refusal: fault.message }
        throw fault
      }
    },
  }
}

/** Those of the sentences that apply, as one text. */
export const paragraph = (...sentences: (string | false | null)[]) =>
  sentences.filter(Boolean).join(' ')
