import type { View } from '@wandplay/protocol'
import type { Happening, Move, Scene, Secret } from '@wandplay/rules/freeform'

export type FreeformView = View<Move, Happening, Scene, Secret>
