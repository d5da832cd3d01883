import { capitalised } from '@wandplay/rules'
import {
  type Affliction,
  deviceTitle,
  type Figure,
  type KitCalling,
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
  const { afflictions, tower, quickened, surprised, unseen, fate, vitals, charm, greatStroke } =
    figure
  const chips: (Chip | false | null | undefined)[] = [
    (fate === 'turned' || fate === 'prostrate') && { text: fate, tone: 'bad' },
    charm && { text: 'charmed', tone: 'bad', hint: `Fights for ${names[charm.by]}` },
    !!greatStroke?.left && {
      text: `${greatStroke.name} ×${greatStroke.left}`,
      tone: 'plain',
      hint: 'Great strokes left, each worth deflecting',
    },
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

export const CALLING_LINES: Record<KitCalling, string> = {
  'magic-user': 'Two Sunlances, darts to draw a deflection, and a padlock for a rival’s magic.',
  cleric: 'Two Judgements and a mace, behind a Mystical Shield and a Tower of Faith.',
  fighter: 'Three blows or one smash. Can hold a deflection, and strikes back after it.',
}

export function tellFigure({ vitals, condition, unchosen }: Figure): string {
  if (unchosen) return 'Brings a magic-user, a cleric or a fighter'
  if (!vitals) return condition
  const { hp, ac, save, devices } = vitals
  const borne = devices.map((device) => `${deviceTitle(device)} (${device.proficiency})`)
  return [titleOf(vitals), `${hp} HP`, `AC ${ac}`, `save ${save}`, ...borne].join(', ')
}
