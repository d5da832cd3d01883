import type { Emoted, MatchRequest, View } from '@wandplay/protocol'
import type { Rank, Roll } from '@wandplay/rules'
import type { ComponentType, ReactNode } from 'react'
import type { Course } from './course.ts'
import type { MovesProps } from './moves.ts'

export interface ArenaProps<V extends View = View> {
  /** The last of its `rounds` is the reveal to show. A replay passes a view cut short. */
  view: V
  /** By seat, with a placeholder for an open one. */
  names: readonly string[]
  /** The latest emote, as a new object each time; null while muted. */
  emote: Emoted | null
}

export type { MovesProps }

export interface TermsProps<V extends View = View> {
  view: Pick<V, 'opening'>
  names: readonly string[]
}

/** All that the match page needs of a discipline. Methods, so that each may narrow its view. */
export interface Screen<V extends View = View> {
  Arena(props: ArenaProps<V>): ReactNode
  /** Tells a screen reader what is asked of the player, and any secret of theirs. */
  Moves(props: MovesProps<V>): ReactNode
  /** The terms that the discipline sets, as `Term`s, shown before a guest sits down. */
  Terms(props: TermsProps<V>): ReactNode
  /** One seat's move as the round log heads it. */
  PlayedMove(props: { move: V['choices'][number]; names: readonly string[] }): ReactNode
  /** One throw in the round log, where a plain die of that many sides would mislead. */
  Die?(props: Roll): ReactNode
  narrate(event: V['rounds'][number]['events'][number], names: readonly string[]): string[]
  /** Whether the round log is kept from this viewer for now, since remembering is part of the game. */
  closesLog?(view: V): boolean
  /** What the scene shows, in sentences for those who cannot see it. */
  describeScene(view: V, names: readonly string[]): string[]
  /** What each rank brings, where ranks bring anything. */
  perks?: Record<Rank, string | null>
  /** How a profile presents the moves that it counts, where there are no insights. */
  habits?: {
    moves: readonly { move: string; label: ReactNode; hue?: 'attack' | 'defence' }[]
    /** The move whose sequel says most about a player. */
    telling?: string
  }
}

/** A built-in opponent, as a host is offered it. */
export interface Opponent {
  id: string
  name: string
  /** How hard it is, in a word. */
  temper: string
  style: string
  portrait: ReactNode
}

/** The inputs that set a discipline's terms, inside a form that the page owns. */
export interface SetupForm {
  /** `practice` is against a built-in opponent. */
  Fields: ComponentType<{ names: readonly string[]; practice?: boolean }>
  /** From gentle to merciless. */
  opponents: readonly Opponent[]
  /** What playing by heart means, where it is offered. It takes the quick clock. */
  byHeart?: string
  /** `bots` are seats after the second: the page itself asks who takes that one. */
  read(form: FormData): Pick<MatchRequest, 'rules' | 'duelists' | 'perks' | 'bots'>
}

export interface Guide {
  chapters: readonly { id: string; title: string; Text: ComponentType }[]
  /** Where the game comes from. */
  Credit: ComponentType
}

/** A discipline as the registry lists it. Its parts load when a page asks for them. */
export interface Listing {
  id: string
  title: string
  /** What playing it is like, in one sentence of up to 90 characters. */
  line: string
  /** The address of a square picture, shown on a dark medallion. */
  emblem: string
  /** The built-in opponent for a first duel. */
  practice: { opponent: string; name: string; style: string }
  screen(): Promise<Screen>
  setup(): Promise<SetupForm>
  guide(): Promise<Guide>
  course?(): Promise<Course>
  /** Shows and stores what the player brings to a seat. It may stand inside a form. */
  kit?(): Promise<ComponentType<{ rated?: boolean }>>
  /** Its kit can hold forged gear, which only a duel with perks lets in. */
  gear?: true
}
