import type { View } from '@wandplay/protocol'
import type { Exchange, Pick, Secret, SeenScene } from '@wandplay/rules/wizardly'

export type DuelView = View<Pick, Exchange, SeenScene, Secret>
