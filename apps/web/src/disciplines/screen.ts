import type { Emoted, View } from '@wandplay/protocol'

export interface ArenaProps<V extends View = View> {
  /** The last of its `rounds` is the reveal to show. A replay passes a view cut short. */
  view: V
  /** By seat, with a placeholder for an open one. */
  names: readonly string[]
  /** The latest emote, as a new object each time; null while muted. */
  emote: Emoted | null
}

export interface MovesProps<V extends View = View> {
  view: V
  seat: number
  names: readonly string[]
  /** The move on its way to the server. Once stored, it is `view.move`. */
  pending: V['move']
  onMove(move: V['choices'][number]): void
}
