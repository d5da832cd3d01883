import { type Duel, type Duelist, duelistAt } from './duel.ts'
import { inVersion1 } from './editions.ts'
import type { Guard } from './effects.ts'
import type { Event, Toll } from './events.ts'
import type { Mark } from './marks.ts'
import type { Property } from './unique.ts'
import { hiddenProperties, withRevealed } from './wand.ts'
import type { Spell } from './words.ts'

/**
 * One round's account. Spells land together, so every rule reads the duel as it was `before`, and
 * writes to the duelists `after` it, whose HP may pass its bounds until the round is over.
 */
export class Ledger {
  readonly events: Event[] = []
  readonly duelists: Duelist[]
  readonly guards = new Map<number, Guard>()
  /** The spell that raised each. */
  readonly wards = new Map<number, Spell>()
  readonly steadied = new Set<number>()

  constructor(readonly duel: Duel) {
    this.duelists = duel.duelists.map((each) => ({
      ...each,
      marks: {},
      masters: [],
      resting: null,
    }))
  }

  before(seat: number) {
    return duelistAt(this.duel, seat)
  }

  after(seat: number) {
    return duelistAt(this, seat)
  }

  tell(event: Event) {
    this.events.push(event)
  }

  /** Says why something did not happen. */
  explain(event: Event) {
    if (!inVersion1(this.duel)) this.tell(event)
  }

  /** Gives the amount as an event may show it. */
  harm(seat: number, amount: number): number | null {
    this.after(seat).hp -= amount
    return this.before(seat).veiled ? null : amount
  }

  heal(seat: number, amount: number) {
    if (amount <= 0) return
    this.harm(seat, -amount)
    this.tell({ type: 'healed', seat, amount: this.before(seat).veiled ? null : amount })
  }

  /** Healing past a duelist's most HP is lost, so it is not told. */
  forgoHealing(seat: number, excess: number) {
    let left = excess
    for (const event of this.events.toReversed()) {
      if (event.type !== 'healed' || event.seat !== seat || event.amount === null) continue
      const lost = Math.min(left, event.amount)
      event.amount -= lost
      left -= lost
    }
  }

  toll(seat: number, toll: Toll, amount: number | undefined) {
    if (amount) this.tell({ type: 'toll', seat, toll, amount: this.harm(seat, amount) })
  }

  mark(seat: number, mark: Mark, damage = 0, feet?: number) {
    if (this.guards.get(seat) === 'dispel') {
      return this.explain({ type: 'withheld', seat, mark, why: 'dispel' })
    }
    const { marks } = this.after(seat)
    marks[mark] = Math.max(damage, marks[mark] ?? 0)
    this.tell({ type: 'marked', seat, mark, ...(feet !== undefined && { feet }) })
  }

  /** Those of these properties that the wand has are now known to all. */
  reveal(seat: number, index: number, properties: readonly Property[]) {
    const holder = this.after(seat)
    const wand = holder.wands[index]
    if (!wand?.unique) return
    const found = hiddenProperties(wand).filter((property) => properties.includes(property))
    holder.wands = holder.wands.with(index, withRevealed(wand, found))
    for (const property of found) this.tell({ type: 'property', seat, property })
  }
}

export const including = <T>(list: T[], ...more: readonly T[]) =>
  more.every((each) => list.includes(each)) ? list : [...new Set([...list, ...more])]
