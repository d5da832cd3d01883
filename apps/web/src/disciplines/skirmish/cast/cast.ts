import type { Ending } from '@wandplay/rules'
import type { ReactElement, ReactNode } from 'react'
import type { Health } from '../../../match/plate.tsx'
import type { Point } from '../../../scene/drawing/geometry.ts'
import type { Mood } from '../../../scene/wizard/Head.tsx'
import type { Pose } from '../../../scene/wizard/pose.ts'
import type { Implement } from './implements.tsx'

/** The theme has a class for each. */
export type Tone = 'good' | 'bad' | 'attack' | 'defence' | 'gold' | 'plain'

/** A state that a duelist is in, in a word or two. `hint` says what it does. */
export interface Chip {
  text: string
  tone?: Tone
  hint?: string
}

/** One seat as the arena shows it. Its name, side and lock come from the view. */
export interface Duelist {
  /** A `label` stands in for the numbers, as "Good" does on a ladder. */
  health: Health
  /** The share of health that the round limit goes by, where it is not `health`'s own. */
  share?: number | undefined
  out: Ending | null
  /** A few words under the name, as "Cleric 9, AC 4". A crowded phone leaves them out. */
  sheet?: ReactNode
  /** The discipline's own meters, on one short line: `Pips`, or text such as <span>STR <b>9</b></span>. */
  meters?: ReactNode
  chips?: readonly Chip[]
  /** A wand unless given. An element is drawn gripped at the origin, pointing right, 52 long. */
  holds?: Implement | ReactElement | undefined
  armoured?: boolean
  /** From 0, toe to toe, to 1, the far end of the hall. */
  distance?: number
  /** The face between reveals. */
  mood?: Mood | undefined
  /** SVG that stays with the figure, drawn from its feet and facing right: a lasting ward, ice. */
  aura?: ReactNode
}

export type Manner =
  /** Flies to each target. */
  | 'bolt'
  /** One blast over all the targets. */
  | 'burst'
  /** A shield before each target, or the caster if there are none. */
  | 'ward'
  /** Motes rise about each target, or the caster. */
  | 'heal'
  | 'backfire'
  | 'fizzle'
  /** The caster closes with the first target and swings. */
  | 'swing'
  /** No light: only the title and the floats, as for waiting, moving or a lingering burn. */
  | 'none'

/** Rises over a duelist's head as a beat lands. Keep it short: "−7", "Saved". */
export interface Float {
  seat: number
  text: string
  /** `bad` unless given, which also makes the duelist replay. */
  tone?: Tone
}

/** In scene units (scene/geometry.ts): the caster's wand tip, and each target's chest. */
export interface ArtProps {
  from: Point
  to: readonly Point[]
  /** False while the spell flies, and true once it has struck. */
  landed: boolean
}

/** One thing that happens in a reveal. Beats play one after another. */
export interface Beat {
  caster: number
  targets?: readonly number[]
  manner: Manner
  /** Any CSS colour, bright enough for a dark hall. Each manner has its own to fall back on. */
  colour?: string | undefined
  /** The spell's name, shown at the foot of the stage. */
  title?: string
  floats?: readonly Float[]
  /** Targets that turn it aside, and are shown warding. */
  resisted?: readonly number[]
  /** The discipline's own SVG, in place of the manner's light. `currentColor` is `colour`. */
  art?: ((props: ArtProps) => ReactNode) | undefined
  /** In place of the manner's gesture. Pass a constant. */
  pose?: Pose
}

/** A sentence or two of the parchment strip, with the dice that decided it. */
export interface Line {
  text: ReactNode
  dice?: ReactNode
  /** Whose deed it is, marked beside it. */
  seat?: number
}
