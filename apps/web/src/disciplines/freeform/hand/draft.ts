import {
  barTo,
  barToComposing,
  type Caster,
  type Composition,
  distinct,
  type Edition,
  hindranceOf,
  isArea,
  type Move,
  type School,
  SPELLS,
  type SpellId,
  spellFrom,
  targetsOf,
} from '@wandplay/rules/freeform'
import { inSeat, seatsInPlay } from '@wandplay/rules/skirmish'
import { FAMILY_NAMES, type Family, familyOf, spellsIn } from '../spells/families.ts'
import type { FreeformView } from '../stage/view.ts'

export type Page = Family | 'Compose' | 'Describe'

/** Null while a page has nothing to offer. */
export type Choice = SpellId | Composition | 'brace' | 'described' | null

export interface Draft {
  page: Page
  choice: Choice
  target: number | null
  fudge: boolean
  words: string
  schools: School[]
}

/** A seat, with all that it knows of itself. */
export interface Seated {
  view: FreeformView
  edition: Edition
  seat: number
  caster: Caster
  /** The player's spellbook. */
  book: readonly Composition[]
}

export const compositionIn = (choice: Choice) => (typeof choice === 'object' ? choice : null)

export function spellIn({ edition }: Seated, choice: Choice) {
  if (choice === null || choice === 'brace' || choice === 'described') return null
  return typeof choice === 'string' ? edition.spells[choice] : spellFrom(choice)
}

export function pagesOf({ view: { scene }, edition }: Seated): Page[] {
  if (!barToComposing(edition, scene.rules)) return [...FAMILY_NAMES, 'Compose']
  const describing = scene.rules.refereed && !scene.rules.formulasOnly
  return describing ? [...FAMILY_NAMES, 'Describe'] : FAMILY_NAMES
}

/** The spellbook, then the last spell composed in this duel and the one in hand, if they are not in it. */
export function ownSpells({ view, seat, book }: Seated, inHand: Choice = null): Composition[] {
  const last = view.rounds.findLast(({ moves }) => moves[seat]?.compose)?.moves[seat]?.compose
  return distinct([...book, last, compositionIn(inHand)].flatMap((spell) => spell ?? []))
}

/** Turning to a page picks its first spell, so that what is shown is what would be cast. */
export function turnTo(seated: Seated, page: Page): Pick<Draft, 'page' | 'choice'> {
  if (page === 'Describe') return { page, choice: 'described' }
  const canTry = (choice: Choice) =>
    !barTo(seated.view.scene.rules, seated.caster, spellIn(seated, choice))
  if (page === 'Compose') return { page, choice: ownSpells(seated).find(canTry) ?? null }
  return { page, choice: spellsIn(page).find(canTry) ?? 'brace' }
}

/** The locked move if there is one, else the spell that was begun, else a plain attack. */
export function openingDraft(seated: Seated): Draft {
  const { view, seat, caster } = seated
  const open = view.choices.flatMap(({ cast }) => cast ?? [])
  const plain = { cast: open.find((id) => id === 'firebolt') ?? open[0] }
  const carried = caster.begun && !hindranceOf(caster) ? view.rounds.at(-1)?.moves[seat] : null
  const move: Move = view.move ?? carried ?? plain
  const { cast, compose, describe } = move
  const rest = {
    target: move.target ?? null,
    fudge: view.move?.fudge ?? false,
    words: describe ?? '',
    schools: move.schools ?? [],
  }
  if (describe) return { ...rest, ...turnTo(seated, 'Describe') }
  if (compose) return { ...rest, page: 'Compose', choice: compose }
  return { ...rest, choice: cast ?? 'brace', page: cast ? familyOf(SPELLS[cast]) : 'Counters' }
}

/** Whom this move may be aimed at, and whom it is. */
export function aimOf(seated: Seated, choice: Choice, wanted: number | null) {
  const { view, seat } = seated
  const { duelists } = view.scene
  const spell = spellIn(seated, choice)
  const side = (other: number) =>
    Number(inSeat(duelists, other).side === inSeat(duelists, seat).side)
  const anyone = seatsInPlay(duelists).toSorted((one, other) => side(one) - side(other))
  const seats = spell ? targetsOf(duelists, seat, spell.effect) : anyone
  const target = seats.find((each) => each === wanted) ?? seats[0] ?? seat
  const fixed = spell ? isArea(spell.effect) : choice !== 'described'
  return { seats: fixed ? [] : seats, target }
}

export function moveOf({ choice, fudge, words, schools }: Draft, target: number): Move | null {
  const point = fudge && { fudge }
  if (choice === null) return null
  if (choice === 'brace') return { brace: true, ...point }
  if (typeof choice === 'object') return { compose: choice, target, ...point }
  if (choice !== 'described') return { cast: choice, target, ...point }
  return words.trim() ? { describe: words.trim(), schools, target, ...point } : null
}
