import type { Device } from './device.ts'

export const SPELL_EFFECTS = ['damage', 'heal', 'hold', 'spellcheck'] as const
export const SPELL_SAVES = ['none', 'half', 'negates'] as const
/** Only a memorized spell is enhanced by a wand, or hindered by Spellcheck. */
export const SOURCES = ['memorized', 'innate', 'item', 'breath'] as const

export interface Spell {
  name: string
  /** Left out, `levelOf` finds it. */
  level?: number | undefined
  effect: (typeof SPELL_EFFECTS)[number]
  dice: number
  sides: number
  /** In feet. */
  range: number
  /** Feet across. At 0 the spell is cast directly at one target. */
  area: number
  /** In rounds, of which the round of casting is the first. */
  duration: number
  save: (typeof SPELL_SAVES)[number]
  source: (typeof SOURCES)[number]
  uses: number
  spent: number
}

export const MAX_SPELL_LEVEL = 9
export const MAX_SPELL_DICE = 20
export const MAX_SPELL_DAMAGE = 120

export const PLAIN_SPELL: Omit<Spell, 'name'> = {
  effect: 'damage',
  dice: 1,
  sides: 6,
  range: 60,
  area: 0,
  duration: 1,
  save: 'none',
  source: 'memorized',
  uses: 1,
  spent: 0,
}

export const spell = (name: string, rules: Partial<Spell>): Spell => ({
  name,
  ...PLAIN_SPELL,
  ...rules,
})

/** These hold for every Spellcheck, whatever a sheet says. */
const SPELLCHECK = { effect: 'spellcheck', range: 120, area: 0, save: 'negates' } as const
const SPELLCHECK_LEVEL = 3
export const SPELLCHECK_DIE = 3
export const spellcheckRounds = (die: number, level: number) => die + Math.floor(level / 2)

export const STARTERS = {
  darts: spell('Force Darts', { dice: 3, range: 150, uses: 3 }),
  ray: spell('Searing Ray', { dice: 5, save: 'half', uses: 2 }),
  fireball: spell('Fireball', { dice: 5, range: 240, area: 40, save: 'half' }),
  binding: spell('Binding', { effect: 'hold', duration: 2, range: 120, save: 'negates' }),
  spellcheck: spell('Spellcheck', SPELLCHECK),
  smite: spell('Smite', { dice: 5, save: 'half', uses: 3 }),
  mend: spell('Mend', { effect: 'heal', dice: 3, range: 30, uses: 2 }),
}

/** By name, since sheets older than spell levels hold the starters too. */
const LEVELS = new Map([
  [STARTERS.ray.name, 2],
  [STARTERS.binding.name, 2],
  [STARTERS.smite.name, 2],
  [STARTERS.fireball.name, 3],
])

export const levelOf = ({ level, effect, name }: Spell) =>
  level ?? (effect === 'spellcheck' ? SPELLCHECK_LEVEL : (LEVELS.get(name) ?? 1))

export const casterLevelFor = (spellLevel: number) => 2 * spellLevel - 1

/** Why a caster of this level cannot cast this spell, or null if they can. */
export function levelFault(spell: Spell, casterLevel: number): string | null {
  const level = levelOf(spell)
  if (spell.source !== 'memorized' || casterLevel >= casterLevelFor(level)) return null
  return `${spell.name} is a level ${level} spell, which takes a caster of level ${casterLevelFor(level)}`
}

export const ASPECTS = ['damage', 'save', 'duration', 'area', 'range'] as const
export type Aspect = (typeof ASPECTS)[number]

/** The percentages a plus may be worth: the article's, and the older one that it replaced. */
export const ENHANCING = { usual: 5, older: 10 }

/** A spell as it is cast. `gains` are percentages, and `penalty` comes off the target's save. */
export interface Casting extends Spell {
  gains: { damage: number; duration: number }
  penalty: number
}

export const raised = (value: number, percent: number) => Math.ceil((value * (100 + percent)) / 100)

export const asWritten = (given: Spell): Spell =>
  given.effect === 'spellcheck' ? { ...given, ...SPELLCHECK } : given

/** The aspects of a spell that a wand can improve. */
export function aspectsOf(given: Spell): Aspect[] {
  const { effect, save, area, range, source } = asWritten(given)
  const has: Record<Aspect, boolean> = {
    damage: effect === 'damage',
    save: save !== 'none' && effect !== 'heal',
    duration: effect === 'hold' || effect === 'spellcheck',
    area: area > 0,
    range: range > 0,
  }
  return source === 'memorized' ? ASPECTS.filter((aspect) => has[aspect]) : []
}

const gainOf = (wand?: Pick<Device, 'plus'>, olderEnhancing = false) =>
  (wand?.plus ?? 0) * ENHANCING[olderEnhancing ? 'older' : 'usual']

export function castingOf(
  given: Spell,
  aspect?: Aspect,
  wand?: Pick<Device, 'plus'>,
  olderEnhancing = false,
): Casting {
  const base = asWritten(given)
  const gain = (of: Aspect) => (aspect === of ? gainOf(wand, olderEnhancing) : 0)
  return {
    ...base,
    dice: base.source === 'breath' ? base.dice : Math.min(base.dice, MAX_SPELL_DICE),
    range: raised(base.range, gain('range')),
    area: raised(base.area, gain('area')),
    gains: { damage: gain('damage'), duration: gain('duration') },
    penalty: aspect === 'save' ? (wand?.plus ?? 0) : 0,
  }
}

/** The damage of a casting whose dice came to this total. */
export const damageOf = ({ source, gains }: Casting, total: number) =>
  source === 'breath' ? total : Math.min(raised(total, gains.damage), MAX_SPELL_DAMAGE)

export const usesLeft = ({ uses, spent }: Spell) => uses - spent
