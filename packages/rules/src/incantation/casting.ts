import { type Combatant, foesOf, seatsInPlay } from '../skirmish/sides.ts'
import type { Affinity } from './affinities.ts'
import type { Caster } from './duel.ts'
import { editionOf, inVersion1, type Versioned } from './editions.ts'
import { EFFECTS, type Effect, GUARDS, markLeftBy } from './effects.ts'
import type { Hindrance, Slip } from './events.ts'
import { type Mark, type Marks, modifierOf, websOn } from './marks.ts'
import type { Cast, Rules } from './sheet.ts'
import { affinitiesOf, chargesLeft, hasProperty, mightOf, shareOf, type Wand } from './wand.ts'
import { BOLT, invokedBy, phraseOf, readWords, type Spell } from './words.ts'

/** What anyone can see of those in the duel. The state and the scene both fit. */
export interface Company extends Versioned {
  rules: Rules
  duelists: readonly (Combatant & { kind: string })[]
}

/** What some words come to, before any die is thrown. `index` is the number of `wand`. */
export type Attempt = { index: number; wand: Wand; target: number } & (
  | { is: 'spell'; spell: Spell; recalled: boolean }
  | { is: 'slip'; slip: Slip; spell: Spell | null }
  /** Memorium, with nothing to recall. */
  | { is: 'blank' }
)

/** The wands in hand that have a charge left. */
export function readyWands({ held, wands }: Caster) {
  const ready: { index: number; wand: Wand }[] = []
  for (const index of held) {
    const wand = wands[index]
    if (wand && chargesLeft(wand) !== 0) ready.push({ index, wand })
  }
  return ready
}

export const shareInvoked = (wand: Wand, affinities: readonly Affinity[]) =>
  affinities.reduce((sum, affinity) => sum + shareOf(wand, affinity), 0)

export const answers = (wand: Wand, spell: Spell) =>
  invokedBy(spell).every((each) => shareOf(wand, each))

function bestWand(ready: ReturnType<typeof readyWands>, spell: Spell | null) {
  const force = ({ wand }: { wand: Wand }) =>
    spell && answers(wand, spell) ? mightOf(wand) * shareInvoked(wand, invokedBy(spell)) : 0
  return ready.reduce((best, each) => (best && force(best) >= force(each) ? best : each), ready[0])
}

export function isHeld(duel: Versioned, marks: Marks) {
  const rules = editionOf(duel).marks
  for (const mark in marks) if (rules[mark as Mark].holds) return true
  return false
}

/** Null if the caster has no wand to cast with or no combat magic, or if webs hold them. */
export function attemptOf(
  company: Company,
  seat: number,
  caster: Caster,
  cast: Cast,
): Attempt | null {
  const { target = foesOf(company.duelists, seat)[0] ?? seat } = cast
  const reading = readWords(cast.words)
  const recalled = reading === 'memorium'
  const kind = company.duelists[target]?.kind
  const memory = recalled ? caster.memories.find((each) => each.kind === kind) : undefined
  const spell = typeof reading === 'object' ? reading : (memory?.spell ?? null)

  const ready = readyWands(caster).filter(({ index }) => index === (cast.wand ?? index))
  const chosen = ready.find(({ index }) => index === memory?.wand) ?? bestWand(ready, spell)
  if (!chosen || caster.combatMagic <= 0 || isHeld(company, caster.marks)) return null

  const { index, wand } = chosen
  const slip = (slip: Slip): Attempt => ({ is: 'slip', index, wand, target, slip, spell })
  if (reading === 'unknown word' || reading === 'wrong order') return slip(reading)
  if (!spell) return { is: 'blank', index, wand, target }
  if (!answers(wand, spell)) return slip('wrong wand')
  if (!recalled && isBanned(company, caster, spell)) return slip('repeat')
  return { is: 'spell', index, wand, target, spell, recalled }
}

/** Diminius alone is never banned, so that there is always something to cast. */
export const isBanned = (duel: Company, { used }: Caster, spell: Spell) =>
  duel.rules.banRepeats &&
  spell.lead !== null &&
  used.includes(editionOf(duel).entryOf(spell).phrase)

export function targetsOf(duel: Company, seat: number, spell: Spell, target: number) {
  const { duelists } = duel
  const inPlay = seatsInPlay(duelists)
  if (spell.aimed) return inPlay.filter((other) => other === target)
  return editionOf(duel).entryOf(spell).reach === 'everyone' ? inPlay : foesOf(duelists, seat)
}

export const HEALING = 'Sanguinus Diminius'

/** Blood alone, aimed at one's own side, heals by what it would have dealt. */
export const heals = ({ duelists }: Company, seat: number, spell: Spell, target: number) =>
  phraseOf(spell) === HEALING && duelists[target]?.side === duelists[seat]?.side

/** The mark that keeps a caster from raising a ward or a guard, if one does. */
export const barToGuards = (marks: Marks): Mark | undefined =>
  websOn(marks) ?? ('exposed' in marks ? 'exposed' : undefined)

export const isGuard = (effect: Effect) => GUARDS.some((guard) => guard === effect)

export function effectsOf(duel: Versioned, { marks, resting }: Caster, spell: Spell) {
  if (inVersion1(duel) && ('dominated' in marks || resting === spell.lead)) return []
  const { effects } = editionOf(duel).entryOf(spell)
  return barToGuards(marks) ? effects.filter((effect) => !isGuard(effect)) : effects
}

/** What a wand itself adds to the casting die. */
export const steadinessOf = (wand: Wand) =>
  3 * (+hasProperty(wand, 'steady') - +hasProperty(wand, 'wayward'))

export const castingBonus = (duel: Versioned, marks: Marks, wand: Wand) =>
  modifierOf(editionOf(duel).marks, marks, 'die') + steadinessOf(wand)

/** The X of a wand's Xd6, with `more` for whatever ails or aids its holder. */
export const diceOf = (wand: Wand, more = 0) =>
  Math.max(1, wand.level + more + (+hasProperty(wand, 'keen') - +hasProperty(wand, 'feeble')))

export const diceCount = (duel: Versioned, marks: Marks, wand: Wand) =>
  diceOf(wand, modifierOf(editionOf(duel).marks, marks, 'dice'))

interface Blow {
  /** The Xd6. */
  rolled: number
  wand: Wand
  /** Those invoked that the target is not immune to. */
  affinities: readonly Affinity[]
  targets: number
  /** Any further factor, as a fraction, so that the damage is still rounded only once. */
  times?: number
  over?: number
}

export function damageOf({ rolled, wand, affinities, targets, times = 1, over = 1 }: Blow) {
  const potency = Math.round(wand.potency * 100)
  const share = shareInvoked(wand, affinities)
  return Math.floor((rolled * potency * share * times) / (100 * 100 * targets * over))
}

/** All that a blow depends on in its target. */
interface Struck {
  immunities: readonly Affinity[]
  marks: readonly Mark[]
}

/** How a target stands to a spell. `warded` would be `immune`, but for a piercing wand. */
export function exposureOf({ immunities, marks }: Struck, spell: Spell, wand: Wand) {
  const invoked = invokedBy(spell)
  const warded = marks.includes('exposed')
    ? []
    : invoked.filter((each) => immunities.includes(each))
  const drenched = marks.includes('drenched')
  const immune = hasProperty(wand, 'piercing') ? [] : warded
  return {
    warded,
    immune,
    affinities: invoked.filter((each) => !immune.includes(each)),
    times: drenched ? 4 : 1,
    over: drenched ? 3 : 1,
  }
}

/** Why this effect leaves no mark on a target who is `immune` to those parts of its spell. */
export function hindranceTo(
  effect: Effect,
  target: { humanoid: boolean; marks: readonly Mark[] },
  immune: readonly Affinity[],
): Hindrance | null {
  const stopped = immune.find((each) => EFFECTS[effect].from?.includes(each))
  if (stopped) return stopped
  if (effect === 'dominate' && !target.humanoid) return 'inhuman'
  // Or Memorium would keep a mind for good (house).
  return markLeftBy(effect, target) === 'dominated' && target.marks.includes('dominated')
    ? 'dominated'
    : null
}

/** A mind may always resist domination (house). */
export const allowsSave = (
  duel: Versioned,
  spell: Spell,
  effects: readonly Effect[],
  target: { humanoid: boolean },
) =>
  (editionOf(duel).entryOf(spell).save && !effects.includes('steady')) ||
  (!inVersion1(duel) && effects.some((effect) => markLeftBy(effect, target) === 'dominated'))

export const healingOf = (rolled: number, wand: Wand) =>
  damageOf({ rolled, wand, affinities: ['blood'], targets: 1 })

/** Every spell of a wand's `most` greatest affinities. */
export function spellsOf(wand: Wand, most = Number.POSITIVE_INFINITY): Spell[] {
  const affinities = affinitiesOf(wand).slice(0, most)
  const pairs = affinities.flatMap((lead) =>
    affinities.map((second) => ({ lead, second: second === lead ? null : second })),
  )
  return [...pairs.flatMap((pair) => [true, false].map((aimed) => ({ ...pair, aimed }))), BOLT]
}
