import type { View } from '@wandplay/protocol'
import type { Event, Move, Scene, Secret } from '@wandplay/rules/devices'

export type DevicesView = View<Move, Event, Scene, Secret>
