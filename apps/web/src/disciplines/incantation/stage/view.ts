import type { View } from '@wandplay/protocol'
import type { Caster, Event, Move, Scene } from '@wandplay/rules/incantation'

export type DuelView = View<Move, Event, Scene, Caster>
