import { capitalised } from '@wandplay/rules'
import {
  type Affliction,
  deviceTitle,
  type Figure,
  MASTER_INITIATIVE,
  type Vitals,
} from '@wandplay/rules/devices'
import type { Chip } from '../../skirmish/index.ts'

export const titleOf = ({ calling, nature, level }: Vitals) =>
  `${capitalised(nature === 'living' ? calling : nature)} ${level}`

const HINTS: Record<Affliction, string> = {
  spellchecked: 'Each memorized spell needs a save, or is lost',
  bound: 'Can only wait',
  stunned: 'Can only wait',
}

export function chipsOf(figure: Figure, names: readonly string[]): Chip[] {
  const { afflictions, tower, quickened, surprised, unseen, fate, vitals } = figure
  const chips: (Chip | false | null | undefined)[] = [
    (fate === 'turned' || fate === 'prostrate') && { text: fate, tone: 'bad' },
    ...afflictions.map(
      ({ kind, rounds }): Chip => ({
        text: rounds ? `${kind} ${rounds}` : kind,
        tone: 'bad',
        hint: HINTS[kind],
      }),
    ),
    tower !== null && { text: 'Tower of Faith', tone: 'gold', hint: `Against ${names[tower]}` },
    quickened && { text: `+${MASTER_INITIATIVE} initiative`, tone: 'defence' },
    surprised && { text: 'surprised', tone: 'bad', hint: 'Can only wait' },
    unseen && { text: 'unseen', tone: 'plain', hint: 'Cannot be deflected, and is hard to hit' },
    vitals?.devices.some(({ inHand }) => !inHand) && {
      text: 'not in hand',
      tone: 'plain',
      hint: 'A device deflects only from the hand',
    },
  ]
  return chips.filter((chip) => !!chip)
}

export function tellFigure({ vitals, condition }: Figure): string {
  if (!vitals) return condition
  const { hp, ac, save, devices } = vitals
  const borne = devices.map((device) => `${deviceTitle(device)} (${device.proficiency})`)
  return [titleOf(vitals), `${hp} HP`, `AC ${ac}`, `save ${save}`, ...borne].join(', ')
}
