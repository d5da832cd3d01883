import type { ReactNode } from 'react'

interface ChoicesProps<Sheet, Spell> {
  sheet: Sheet
  spell: Spell
  onChange(spell: Spell): void
}

/** One discipline's part of the form for a spell outside a fight. */
export interface Art<Sheet = unknown, Spell = unknown> {
  /** Of what a spell might be meant to do. */
  example: string
  first(sheet: Sheet): Spell
  Choices(props: ChoicesProps<Sheet, Spell>): ReactNode
  /** Why it cannot be sent as it stands. The server has the last word. */
  objection(sheet: Sheet, spell: Spell): string | null
  needsIntent?(spell: Spell): boolean
  heals?(sheet: Sheet, spell: Spell): boolean
}
