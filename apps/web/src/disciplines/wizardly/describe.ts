import { signed } from '@wandplay/rules'
import type { Duty } from '@wandplay/rules/wizardly'
import type { DuelView } from './board/view.ts'

const DUTIES: Record<Duty, string> = {
  attack: 'must attack next',
  defence: 'must defend next',
  recover: 'disarmed, and must Dodge to recover the wand',
}

export function describeScene({ scene, result }: DuelView, names: readonly string[]) {
  return scene.duelists.map(({ prestige, duty, ...sheet }, seat) => {
    const facts = [
      `${prestige && signed(prestige)} Prestige`,
      'hp' in sheet ? `${Math.max(0, sheet.hp - sheet.damage)} of ${sheet.hp} HP` : sheet.condition,
      ...(duty && !result ? [DUTIES[duty]] : []),
    ]
    return `${names[seat]}: ${facts.join(', ')}.`
  })
}
