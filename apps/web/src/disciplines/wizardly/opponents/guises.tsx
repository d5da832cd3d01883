import type { View } from '@wandplay/protocol'
import { glint } from '../../../scene/drawing/geometry.ts'
import { LOOKS, type Look, lookOf, OUTLINE, TRIM } from '../../../scene/wizard/looks.ts'
import { Mantle } from '../../../scene/wizard/Robe.tsx'
import type { Harness } from '../../../scene/wizard/Wizard.tsx'

export interface Guise {
  look: Look
  harness?: Harness
}

const BAND = 'M-19-25V-34Q0-41 19-36V-29Q0-33-19-25Z'
const BONE = '#fbf3de'

const hatted = (look: Look, Helm: Harness['Helm']): Guise => ({
  look,
  harness: { Body: Mantle, Helm },
})

/** By player id. A built-in opponent is known by its hat. */
const GUISES: Record<string, Guise> = {
  'wizardly:npc': hatted({ ...LOOKS.ochre, style: 'spectacles' }, ({ look }) => (
    <>
      <path fill={look.lining} d="M-18-30C-24-46-34-54-46-50-40-74-10-74 4-38Z" />
      <path fill={look.robe} d="M-6-34C-4-68 26-86 42-64 28-64 20-50 18-32Z" />
      <path fill={TRIM} d={BAND} />
      <path fill={BONE} d="M-47-51l10 10-10 10-10-10ZM42-65l10 10-10 10-10-10Z" />
      <path strokeWidth="3" d="M-51-41h0m4 0h0m4 0h0M42-59h0m4 4h0m-4 4h0m-4-4h0" />
    </>
  )),
  'wizardly:apprentice': hatted(LOOKS.cobalt, ({ look }) => (
    <>
      <path fill={look.robe} d="M-19-29C-38-28-38-48-20-54-4-62 26-60 27-46Q26-38 17-33Z" />
      <path fill={BONE} d="M-6-36C-14-56-26-76-48-82-46-58-30-42-6-36ZM-6-36Q-28-52-40-72" />
      <path fill={look.shade} d={BAND} />
    </>
  )),
  'wizardly:archmage': hatted({ ...LOOKS.ivory, hair: '#f4f0ea' }, ({ look }) => (
    <>
      <path fill={look.robe} d="M-19-32Q-12-64-8-98 8-70 18-34Z" />
      <path
        fill={TRIM}
        d={`M-20-26-26-52-14-43-9-59 0-45 9-60 14-45 24-54 18-29Q0-33-20-26Z${glint(-8, -99, 10)}`}
      />
      <path fill={look.lining} d="M1-42l4 5-4 5-4-5Z" />
    </>
  )),
  'wizardly:mentalist': hatted(
    { ...LOOKS.violet, skin: '#dcb4a4', style: 'tresses' },
    ({ look }) => (
      <>
        <path fill={look.robe} d="M-19-22C-38-38-26-68 0-68 24-68 31-44 17-29Q0-33-19-22Z" />
        <path stroke={look.shade} d="M-24-32Q-10-34 8-46M-25-46Q-10-52 6-48M-14-62Q0-60 8-50" />
        <path fill={TRIM} d={glint(8, -70, 12)} />
        <path fill={BONE} d="M-4-46Q9-60 22-46 9-33-4-46Z" />
        <circle cx="10" cy="-46" r="4.4" fill={OUTLINE} stroke={TRIM} strokeWidth="2" />
      </>
    ),
  ),
  'wizardly:tutor': {
    look: { ...LOOKS.slate, skin: '#a26a48', hair: '#dcd8e2', style: 'tresses' },
  },
}

export const guiseOf = (player = '', seat = 1): Guise => GUISES[player] ?? { look: lookOf(seat) }

export const guiseAt = ({ seats }: Pick<View, 'seats'>, seat: number) =>
  guiseOf(seats[seat]?.player?.id, seat)
