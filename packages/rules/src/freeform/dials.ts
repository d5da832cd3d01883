import type { Dial } from '../campaign.ts'
import { inSeat, takeOut } from '../skirmish/seats.ts'
import type { Duel, Duelist } from './duel.ts'
import { levelOf, POOR, rungAt, TERRIBLE, TOP } from './ladder.ts'
import { inComa, MAX_FUDGE_POINTS, MAX_LOST } from './magician.ts'
import type { Sheet } from './setup.ts'

interface Knob extends Dial {
  set(value: number): Partial<Duelist>
}

/** More than a whole side kindling one duelist can bring. */
const MAX_EDGE = 20

function knobsOf({ sheet, edge, held }: Duelist): Knob[] {
  const onSheet = (
    key: string,
    label: string,
    [value, min, max]: [number, number, number],
    change: (value: number) => Partial<Sheet>,
  ): Knob => ({
    key,
    label,
    value,
    min,
    max,
    set: (to) => ({ sheet: { ...sheet, ...change(to) } }),
  })
  const count = (
    key: 'wounds' | 'strain' | 'manaSpent' | 'madness' | 'fudgePoints',
    label: string,
    max = MAX_LOST,
  ) => onSheet(key, label, [sheet[key], 0, max], (to) => ({ [key]: to }))
  const trait = (key: keyof Sheet & string, label: string, level: number, min = TERRIBLE) =>
    onSheet(key, `${label} (Fair is 0)`, [level, min, TOP], (to) => ({ [key]: rungAt(to) }))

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
      onSheet(school, `Magic: ${school} (Fair is 0)`, [levelOf(level), POOR, TOP], (to) => ({
        specialisations: sheet.specialisations.with(at, { school, level: rungAt(to) }),
      })),
    ),
    onSheet('hasStaff', 'Has a staff', [Number(sheet.hasStaff), 0, 1], (to) => ({
      hasStaff: to === 1,
    })),
    {
      key: 'edge',
      label: 'Magic modifier this round',
      value: edge,
      min: -MAX_EDGE,
      max: MAX_EDGE,
      set: (to) => ({ edge: to }),
    },
    {
      key: 'held',
      label: 'Held this round',
      value: Number(held !== null),
      min: 0,
      max: 1,
      set: (to) => ({ held: to ? (held ?? 'everything') : null }),
    },
  ]
}

export const dialsOf = ({ duelists }: Duel, seat: number): Dial[] =>
  knobsOf(inSeat(duelists, seat)).map(({ set: _, ...dial }) => dial)

export function turnDial(duel: Duel, seat: number, key: string, value: number): Duel {
  const before = inSeat(duel.duelists, seat)
  const knob = knobsOf(before).find((each) => each.key === key)
  if (!knob) throw new RangeError(`There is no dial called ${key}`)
  const after = { ...before, ...knob.set(value) }
  const turned = { ...duel, duelists: duel.duelists.with(seat, after) }
  return !after.out && inComa(after.sheet) ? takeOut(turned, [seat], 'defeat') : turned
}
