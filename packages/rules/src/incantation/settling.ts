import type { ZodType } from 'zod'
import type { Aftermath, Circumstances, Interlude } from '../campaign.ts'
import type { Sheet } from './sheet.ts'

// How an interlude is written: its parties have names, and any step of it may refuse.

export interface Party {
  sheet: Sheet
  name: string
}

class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason)
}

export const accepted = <T extends object>(outcome: T | { refusal: string }): T =>
  'refusal' in outcome ? refuse(outcome.refusal) : outcome

export function interlude<Input>(
  title: string,
  roles: readonly string[],
  input: ZodType<Input>,
  settle: (parties: [Party, Party], input: Input, scene: Circumstances) => Aftermath<Sheet>,
): Interlude<Sheet, Input> {
  return {
    title,
    roles,
    input,
    settle(sheets, given, scene) {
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
