import type { Identity, Party } from './interlude.ts'
import { nameKey } from './schema.ts'

/** What befalls a borrowed thing, as the story tells it. */
export type LoanNews = 'bereavement' | 'lapse' | 'homecoming'

export interface Tidings {
  /** They are stored in a note, so add to them, and change nothing that they have. */
  facts: object
  /** Whose things they were. The facts name none of them. */
  owners: Identity[]
}

/** As much as tells one thing from another, whoever has it. */
export interface Owned {
  owner: Identity
  title: string
}

/** For a discipline in which one character's sheet can hold what is another's. */
export interface Loans<Sheet> {
  /** The sheet with each owner that it names replaced, or left unnamed. */
  withOwners(sheet: Sheet, change: (owner: Identity) => Identity | null): Sheet
  /** The sheet without what is another's, or without those of them that `drops` picks. */
  unborrowed(sheet: Sheet, drops?: (thing: Owned) => boolean): Sheet
  /** What a character has that is theirs, or that names its owner. */
  owned(holder: Party<Sheet>): Owned[]
  /** What the deaths of owners do to one who holds their things. */
  bereave(sheet: Sheet, company: readonly Party<Sheet>[]): (Tidings & { sheet: Sheet }) | null
  /** The loans that run out within these hours. `passTime` ends them. */
  lapse(sheet: Sheet, hours: number): Tidings | null
  /** Gives an owner back what is theirs on the sheet of one who leaves the table. */
  recall(
    owner: Party<Sheet>,
    from: Sheet,
  ): { sheet: Sheet; facts: object } | { refusal: string } | null
  tell: Record<LoanNews, (facts: never, name: string) => string>
}

/** A sheet knows an owner by id. One that was typed in, or stored by 0.1.0, has only a name at first. */
export const isSame = (owner: Identity, character: Identity) =>
  owner.id && character.id
    ? owner.id === character.id
    : nameKey(owner.name) === nameKey(character.name)
