import type { View } from '@wandplay/protocol'
import type { Exchange, Foresight, Pick, Scene } from '@wandplay/rules/wizardly'

export type DuelView = View<Pick, Exchange, Scene, Foresight>
