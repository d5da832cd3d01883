import type { View } from '@wandplay/protocol'

export interface MovesProps<V extends View = View> {
  view: V
  seat: number
  names: readonly string[]
  /** The move on its way to the server. Once stored, it is `view.move`. */
  pending: V['move']
  onMove(move: V['choices'][number]): void
}

