import type { Duelist } from './duel.ts'
import { resultAfterExchange } from './endings.ts'
import type { Setup } from './setup.ts'
import { isOpen, type SeenScene } from './veil.ts'

function entering(duelist: Duelist): Setup['duelists'][number] {
  const { hp, wand, damage, rank, prestige, duty, initiative, stroke, used, previous } = duelist
  const carries = { prestige, duty, initiative, stroke: [...stroke], used: [...used], previous }
  return { hp, wand, damage, rank, carries }
}

/** The set-up of a duel that opens as this scene stands. Its rounds count from 1 again. */
export function resume(scene: SeenScene): Setup | null {
  if (!isOpen(scene) || resultAfterExchange(scene.rules, scene.duelists)) return null
  const [first, second] = scene.duelists
  return { rules: scene.rules, duelists: [entering(first), entering(second)] }
}
