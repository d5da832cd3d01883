import type { View } from '@wandplay/protocol'
import type { Event, Move, Scene, Secret } from '@wandplay/rules/sculpt'

export type SculptView = View<Move, Event, Scene, Secret>
