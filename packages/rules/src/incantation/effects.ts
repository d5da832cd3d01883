import type { Affinity } from './affinities.ts'

/** A d30 of this or more saves against an area spell's effect, or breaks a snare (house). */
export const SAVE = 16

/** What a spell does beside its damage, to its `targets` or its `caster`. The numbers are house. */
export const EFFECTS = {
  throw: { on: 'targets', text: 'Throws the target: −6 on their next casting die.' },
  wall: { on: 'caster', text: 'Guard: area spells do you half damage this round.' },
  shock: { on: 'targets', text: 'The target’s next spell rolls one die fewer.' },
  burn: { on: 'targets', text: 'Burns for a third as much again next round.' },
  drench: { on: 'targets', text: 'The target takes a third more damage next round.' },
  leap: { on: 'caster', text: 'Guard: spells with Diminius do you half damage this round.' },
  inspire: { on: 'caster', text: 'Your next spell rolls one more die.' },
  drain: { on: 'caster', text: 'Heals you by a fifth of the damage.' },
  dominate: { on: 'targets', text: 'A humanoid’s next spell: −3 on the die, and no effect.' },
  tame: { on: 'targets', text: 'Dominates a non-humanoid. A humanoid shrinks: one die fewer.' },
  reveal: { on: 'targets', text: 'Shows the target’s secrets. Next round: no immunity or guard.' },
  trap: { on: 'targets', text: 'Half as much again if the target says Diminius next round.' },
  dispel: { on: 'caster', text: 'Guard: nothing sticks to you, and Memorium does half damage.' },
  web: { on: 'targets', text: 'Holds the target for a round: −4 on the die, and no guard.' },
  ensnare: { on: 'targets', text: 'Holds the target until they break free: −4, and no guard.' },
  steady: { on: 'targets', text: 'Steadies everyone who is off balance.' },
  petrify: { on: 'targets', text: 'Turns a water elemental to stone.' },
} as const satisfies Record<string, { on: 'caster' | 'targets'; text: string }>

export type Effect = keyof typeof EFFECTS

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
  web: 'web',
}

export const thirdOf = (damage: number) => Math.floor(damage / 3)
