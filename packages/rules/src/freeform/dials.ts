import { dialsFrom, felledBy, type Knob, knob, toggle } from '../skirmish/knobs.ts'
import type { Duel, Duelist } from './duel.ts'
import { levelOf, POOR, rungAt, TERRIBLE, TOP } from './ladder.ts'
import { inComa, MAX_FUDGE_POINTS, MAX_LOST } from './magician.ts'
import type { Sheet } from './setup.ts'

/** More than a whole side kindling one duelist can bring. */
const MAX_EDGE = 20

function knobsOf({ sheet, edge, held }: Duelist): Knob<Partial<Duelist>>[] {
  const set = (change: Partial<Sheet>) => ({ sheet: { ...sheet, ...change } })
  const count = (
    key: 'wounds' | 'strain' | 'manaSpent' | 'madness' | 'fudgePoints',
    label: string,
    max = MAX_LOST,
  ) => knob(key, label, sheet[key], [0, max], (to) => set({ [key]: to }))
  const trait = (key: keyof Sheet & string, label: string, level: number, min = TERRIBLE) =>
    knob(key, `${label} (Fair is 0)`, level, [min, TOP], (to) => set({ [key]: rungAt(to) }))

  return [
    count('wounds', 'Wounds'),
    count('strain', 'Strain'),
    count('fudgePoints', 'Fudge points', MAX_FUDGE_POINTS),
    count('madness', 'Madness'),
    trait('health', 'Full health', levelOf(sheet.health)),
    trait('willpower', 'Willpower', levelOf(sheet.willpower)),
    trait('agility', 'Agility', levelOf(sheet.agility)),
    ...(sheet.magic === 'none' ? [] : [trait('magic', 'Magic', levelOf(sheet.magic), POOR)]),
    ...(sheet.mana === 'none'
      ? []
      : [trait('mana', 'Full Mana', levelOf(sheet.mana)), count('manaSpent', 'Mana spent')]),
    ...sheet.specialisations.map(({ school, level }, at) =>
      knob(school, `Magic: ${school} (Fair is 0)`, levelOf(level), [POOR, TOP], (to) =>
        set({
          specialisations: sheet.specialisations.with(at, { school, level: rungAt(to) }),
        }),
      ),
    ),
    toggle('hasStaff', 'Has a staff', sheet.hasStaff, (hasStaff) => set({ hasStaff })),
    knob('edge', 'Magic modifier this round', edge, [-MAX_EDGE, MAX_EDGE], (edge) => ({ edge })),
    toggle('held', 'Held this round', held !== null, (on) => ({
      held: on ? (held ?? 'everything') : null,
    })),
  ]
}

export const DIALS = dialsFrom<Duel, Duelist>(knobsOf, felledBy(inComa))
export const DIALS_OF_VERSION_1 = dialsFrom<Duel, Duelist>(
  knobsOf,
  felledBy(inComa, { forGood: true }),
)
