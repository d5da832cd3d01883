import {
  barTo,
  type Caster,
  isArea,
  type Move,
  type School,
  SPELLS,
  type SpellId,
  targetsOf,
} from '@wandplay/rules/freeform'
import { inSeat, seatsInPlay } from '@wandplay/rules/skirmish'
import { type Family, familyOf, spellsIn } from '../spells/families.ts'
import type { Sign } from '../spells/Sigil.tsx'
import type { FreeformView } from '../stage/view.ts'

export type Page = Family | 'Describe'

export interface Draft {
  page: Page
  sign: Sign
  target: number | null
  fudge: boolean
  words: string
  schools: School[]
}

/** A seat, with all that it knows of itself. */
export interface Seated {
  view: FreeformView
  seat: number
  caster: Caster
}

export const spellOf = (sign: Sign): SpellId | null =>
  sign === 'brace' || sign === 'described' ? null : sign

const canTry = ({ view, caster }: Seated, id: SpellId) => !barTo(view.scene.rules, caster, id)

/** Turning to a page picks its first spell, so that what is shown is what would be cast. */
export function turnTo(seated: Seated, page: Page): Pick<Draft, 'page' | 'sign'> {
  if (page === 'Describe') return { page, sign: 'described' }
  return { page, sign: spellsIn(page).find((id) => canTry(seated, id)) ?? 'brace' }
}

/** The locked move if there is one, else the spell that was begun, else a plain attack. */
export function openingDraft(seated: Seated): Draft {
  const { view, caster } = seated
  const { move } = view
  const rest = {
    target: move?.target ?? null,
    fudge: move?.fudge ?? false,
    words: move?.describe ?? '',
    schools: move?.schools ?? [],
  }
  if (move ? move.describe : caster.begun === 'described') {
    const earlier = view.rounds.at(-1)?.moves[seated.seat]
    const carried = !move && { words: earlier?.describe ?? '', schools: earlier?.schools ?? [] }
    return { ...rest, ...carried, ...turnTo(seated, 'Describe') }
  }
  const open = view.choices.flatMap(({ cast }) => cast ?? [])
  const favourite = [caster.begun, 'firebolt'].flatMap((wish) => open.filter((id) => id === wish))
  const sign = move ? move.cast : (favourite[0] ?? open[0])
  return { ...rest, sign: sign ?? 'brace', page: sign ? familyOf(SPELLS[sign]) : 'Counters' }
}

/** Whom this move may be aimed at, and whom it is. */
export function aimOf({ view, seat }: Seated, sign: Sign, wanted: number | null) {
  const { duelists } = view.scene
  const id = spellOf(sign)
  const side = (other: number) =>
    Number(inSeat(duelists, other).side === inSeat(duelists, seat).side)
  const anyone = seatsInPlay(duelists).toSorted((one, other) => side(one) - side(other))
  const seats = id ? targetsOf(duelists, seat, SPELLS[id].effect) : anyone
  const target = seats.find((each) => each === wanted) ?? seats[0] ?? seat
  const fixed = sign === 'brace' || (id && isArea(SPELLS[id].effect))
  return { seats: fixed ? [] : seats, target }
}

export function moveOf({ sign, fudge, words, schools }: Draft, target: number): Move | null {
  const point = fudge && { fudge }
  if (sign === 'brace') return { brace: true, ...point }
  if (sign !== 'described') return { cast: sign, target, ...point }
  return words.trim() ? { describe: words.trim(), schools, target, ...point } : null
}
