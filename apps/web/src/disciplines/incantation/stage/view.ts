import type { View } from '@wandplay/protocol'
import type { Caster, Event, Move, Scene } from '@wandplay/rules/incantation'

export type DuelView = View<Move, Event, Scene, Caster>

/** Whether this viewer is playing by heart, and so is reminded of nothing. */
export const isFromMemory = ({ scene, seat, result }: DuelView) =>
  scene.rules.byHeart === true && seat !== null && !result
