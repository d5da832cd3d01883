import { type Combatant, foesOf, seatsInPlay } from '../skirmish/sides.ts'
import type { Affinity } from './affinities.ts'
import { entryOf } from './catalogue.ts'
import type { Caster } from './duel.ts'
import { type Effect, GUARDS } from './effects.ts'
import { isHeld, type Mark, modifierOf } from './marks.ts'
import type { Cast, Rules } from './sheet.ts'
import { affinitiesOf, chargesLeft, hasProperty, mightOf, shareOf, type Wand } from './wand.ts'
import { BOLT, invokedBy, phraseOf, readWords, type Spell } from './words.ts'

/** What anyone can see of those in the duel. The state and the scene both fit. */
export interface Company {
  rules: Rules
  duelists: readonly (Combatant & { kind: string })[]
}

export type Slip = 'unknown word' | 'wrong order' | 'wrong wand' | 'repeat'

/** What some words come to, before any die is thrown. `index` is the number of `wand`. */
export type Attempt = { index: number; wand: Wand; target: number } & (
  | { is: 'spell'; spell: Spell; recalled: boolean }
  | { is: 'slip'; slip: Slip; spell: Spell | null }
  /** Memorium, with nothing to recall. */
  | { is: 'blank' }
)

/** The wands in hand that have a charge left. */
export const readyWands = ({ held, wands }: Caster) =>
  held.flatMap((index) => {
    const wand = wands[index]
    return wand && chargesLeft(wand) !== 0 ? [{ index, wand }] : []
  })

export const shareInvoked = (wand: Wand, affinities: readonly Affinity[]) =>
  affinities.reduce((sum, affinity) => sum + shareOf(wand, affinity), 0)

const answers = (wand: Wand, spell: Spell) => invokedBy(spell).every((each) => shareOf(wand, each))

function bestWand(ready: ReturnType<typeof readyWands>, spell: Spell | null) {
  const force = ({ wand }: { wand: Wand }) =>
    spell && answers(wand, spell) ? mightOf(wand) * shareInvoked(wand, invokedBy(spell)) : 0
  return ready.toSorted((one, other) => force(other) - force(one))[0]
}

/** Null if the caster has no wand to cast with, or no combat magic. */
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
  if (!chosen || caster.combatMagic <= 0) return null

  const base = { ...chosen, target }
  const slip = (slip: Slip): Attempt => ({ ...base, is: 'slip', slip, spell })
  if (reading === 'unknown word' || reading === 'wrong order') return slip(reading)
  if (!spell) return { ...base, is: 'blank' }
  if (!answers(chosen.wand, spell)) return slip('wrong wand')
  if (!recalled && isBanned(company.rules, caster, spell)) return slip('repeat')
  return { ...base, is: 'spell', spell, recalled }
}

/** Diminius alone is never banned, so that there is always something to cast. */
const isBanned = ({ banRepeats }: Rules, { used }: Caster, spell: Spell) =>
  banRepeats && spell.lead !== null && used.includes(phraseOf(spell))

export function targetsOf({ duelists }: Company, seat: number, spell: Spell, target: number) {
  const inPlay = seatsInPlay(duelists)
  if (spell.aimed) return inPlay.filter((other) => other === target)
  return entryOf(spell).reach === 'everyone' ? inPlay : foesOf(duelists, seat)
}

/** Blood alone, aimed at one's own side, heals by what it would have dealt. */
export const heals = ({ duelists }: Company, seat: number, spell: Spell, target: number) =>
  phraseOf(spell) === 'Sanguinus Diminius' && duelists[target]?.side === duelists[seat]?.side

/** A primary word has no effect if it led last round's spell too (house), so it pays to vary. */
export function effectsOf({ marks, resting }: Caster, spell: Spell): readonly Effect[] {
  if ('dominated' in marks || resting === spell.lead) return []
  const unguarded = isHeld(marks) || 'exposed' in marks
  const barred: readonly Effect[] = unguarded ? GUARDS : []
  return entryOf(spell).effects.filter((effect) => !barred.includes(effect))
}

export const castingBonus = ({ marks }: Caster, wand: Wand) =>
  modifierOf(marks, 'die') + 3 * (+hasProperty(wand, 'steady') - +hasProperty(wand, 'wayward'))

export const diceCount = ({ marks }: Caster, wand: Wand) =>
  Math.max(
    1,
    wand.level +
      modifierOf(marks, 'dice') +
      (+hasProperty(wand, 'keen') - +hasProperty(wand, 'feeble')),
  )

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
  const immune = hasProperty(wand, 'piercing') ? [] : warded
  return {
    warded,
    immune,
    affinities: invoked.filter((each) => !immune.includes(each)),
    ...(marks.includes('drenched') ? { times: 4, over: 3 } : { times: 1, over: 1 }),
  }
}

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
