import type { ZodType } from 'zod'
import type { Dice } from './dice.ts'
import { numberField } from './schema.ts'

export interface Circumstances {
  inTown: boolean
  roll: Dice
}

export interface Identity {
  id?: string | undefined
  name: string
}

export interface Party<Sheet> extends Identity {
  sheet: Sheet
}

/** The sheets after an interlude, in the order given, and what the table learns of it. */
interface Aftermath<Sheet, Facts> {
  sheets: Sheet[]
  /** Any others of the company whom it changes. The story is given their names after the parties'. */
  others?: Party<Sheet>[]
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
  /** How many days it takes on the calendar. */
  days?(input: unknown): number
  /** Takes a sheet, a name and an id for each role. The company is all who have such a sheet. */
  settle(
    sheets: readonly Sheet[],
    input: unknown,
    scene: Circumstances & {
      names: readonly string[]
      ids?: readonly string[]
      company?: readonly Party<Sheet>[]
    },
  ): Aftermath<Sheet, object> | { refusal: string }
  tell(facts: object, ...names: string[]): string
}

class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason)
}

/** Gives the reason, if any step of the work should `refuse`. */
export function refusable<Outcome>(work: () => Outcome): Outcome | { refusal: string } {
  try {
    return work()
  } catch (fault) {
    if (fault instanceof Refusal) return { refusal: fault.message }
    throw fault
  }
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
    scene: Circumstances & { company: readonly Party<Sheet>[] },
  ) => Aftermath<NoInfer<Sheet>, Facts>,
  tell: (facts: Facts, ...names: string[]) => string,
  days?: (input: Input) => number,
): Interlude<Sheet> {
  return {
    title,
    roles,
    input,
    tell,
    ...(days && { days }),
    settle(sheets, given: Input, scene) {
      const parties = sheets.map((sheet, index) => ({
        sheet,
        id: scene.ids?.[index],
        name: scene.names[index] ?? '',
      }))
      const [first, second = first] = parties
      if (!first || !second || parties.length !== roles.length) {
        return { refusal: `Choose one character for each of: ${roles.join(', ')}.` }
      }
      return refusable(() => settle([first, second], given, { company: parties, ...scene }))
    },
  }
}

/** The number of one of the first party's `belongings`, which a form offers by name. */
export const belonging = (title: string, most: number, usual = 1) =>
  numberField(title, 1, most, usual).meta({ title, format: 'belonging' })

/** Those of the sentences that apply, as one text. */
export const paragraph = (...sentences: (string | false | null)[]) =>
  sentences.filter(Boolean).join(' ')
