import type { View } from '@wandplay/protocol'
import type { ReactNode } from 'react'

export interface MovesProps<V extends View = View> {
  view: V
  seat: number
  names: readonly string[]
  /** The move on its way to the server. Once stored, it is `view.move`. */
  pending: V['move']
  /** The screen's own, for a hand that must put a locked move into words. */
  PlayedMove(props: { move: V['choices'][number]; names: readonly string[] }): ReactNode
  onMove(move: V['choices'][number]): void
}
