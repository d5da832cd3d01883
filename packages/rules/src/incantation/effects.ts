import type { Affinity } from './affinities.ts'
import type { Mark } from './marks.ts'

/** A d30 of this or more is a save (house). */
export const SAVE = 16

interface EffectRule {
  on: 'caster' | 'targets'
  text: string
  /** What it leaves on a target. */
  mark?: Mark
  /** Immunity to one of these stops it, if the spell calls on that one. */
  from?: readonly Affinity[]
}

const marking = (mark: Mark, from: Affinity[], text: string) =>
  ({ on: 'targets', mark, from, text }) as const

const RULES = {
  throw: marking('thrown', ['air', 'athletics'], 'Throws the target: −6 on their next d30.'),
  wall: { on: 'caster', text: 'Guard: area spells do you half damage this round.' },
  shock: marking('shocked', ['electricity'], 'The target’s next spell rolls one die fewer.'),
  burn: marking('burning', ['fire'], 'Burns for a third as much again next round.'),
  drench: marking('drenched', ['water'], 'The target takes a third more damage next round.'),
  leap: { on: 'caster', text: 'Guard: spells with Diminius do you half damage this round.' },
  inspire: { on: 'caster', text: 'Your next spell rolls one more die.' },
  drain: { on: 'caster', text: 'Heals you by a fifth of the damage.' },
  dominate: marking('dominated', ['demand'], 'A humanoid can do nothing to you next round.'),
  tame: marking(
    'dominated',
    ['obedience'],
    'Dominates a non-humanoid. A humanoid shrinks: one die fewer.',
  ),
  reveal: marking(
    'exposed',
    ['revelation'],
    'Shows the target’s secrets. Next round: no immunity, ward or guard.',
  ),
  trap: marking('trapped', ['theft'], 'Half as much again if the target says Diminius next round.'),
  dispel: { on: 'caster', text: 'Guard: nothing sticks to you, and Memorium does half damage.' },
  tangle: marking(
    'tangled',
    ['web'],
    'Next round the target has −4 on the d30, and no ward or guard.',
  ),
  web: marking('webbed', ['web'], 'Holds the target, who cannot cast next round.'),
  ensnare: marking('ensnared', ['web'], 'Holds the target until they spend a round hacking free.'),
  steady: { on: 'targets', text: 'Steadies whoever is off balance, in time for their spell.' },
  relics: { on: 'targets', text: 'Reveals hidden religious objects, such as a wand of Blaspheme.' },
  petrify: { on: 'targets', text: 'Turns a water elemental to stone.' },
} as const satisfies Record<string, EffectRule>

export type Effect = keyof typeof RULES

/** What a spell does beside its damage, to its `targets` or its `caster`. The numbers are house. */
export const EFFECTS: Record<Effect, EffectRule> = RULES

export const markLeftBy = (effect: Effect, { humanoid }: { humanoid: boolean }) =>
  effect === 'tame' && humanoid ? 'shrunk' : EFFECTS[effect].mark

export const GUARDS = ['wall', 'leap', 'dispel'] as const satisfies Effect[]
export type Guard = (typeof GUARDS)[number]

/** A spell has the effect of its primary word, unless the catalogue says otherwise. */
export const LEAD_EFFECTS: Record<Affinity, Effect> = {
  air: 'throw',
  earth: 'wall',
  electricity: 'shock',
  fire: 'burn',
  water: 'drench',
  athletics: 'leap',
  blaspheme: 'inspire',
  blood: 'drain',
  demand: 'dominate',
  obedience: 'tame',
  revelation: 'reveal',
  theft: 'trap',
  truth: 'dispel',
  web: 'tangle',
}

export const thirdOf = (damage: number) => Math.floor(damage / 3)
