import type { Emote } from '@wandplay/protocol'
import { Glow, Light } from './light/Light.tsx'
import styles from './Taunt.module.css'

/** A conjured glove, reaching right, and the height at which it meets the foe's hat, nose or cheek. */
const GLOVES: Record<Emote, { y: number; hand: string }> = {
  flick: {
    y: -222,
    hand: 'M-44-6-32-9Q-26-16-18-15L0-26Q6-27 4-21L-11-10-3-9Q3-6-2-3 3 1-3 4 0 9-6 10-20 17-32 9L-44 10ZM-2-3H-12M-3 4H-13M-28 0Q-20-4-14-9',
  },
  poke: {
    y: -183,
    hand: 'M-52-5-42-7Q-34-18-26-16-22-13-29-7H3Q9-3 3 1H-15Q-10 5-16 8-12 12-18 14-17 20-24 20-36 19-42 12L-52 12ZM-15 1H-24M-16 8H-25M-18 14H-26',
  },
  slap: {
    y: -176,
    hand: 'M-30 28-27 17Q-38 8-41-2-37-7-33-1L-28 4-29-24Q-25-29-22-23L-19-6-17-30Q-13-34-10-28L-11-6-4-26Q1-28 2-22L-4-2 5-14Q10-14 9-9L-3 12Q-7 19-12 20L-14 31Z',
  },
}

/** A harmless flick, poke or slap, for a foe who stands `x` to the right. */
export function Taunt({ emote, x }: { emote: Emote; x: number }) {
  const { y, hand } = GLOVES[emote]
  return (
    <Light hue="gold" at={{ x: x - 24, y }}>
      <Glow x={-18} radius={56} />
      <path className={styles[emote]} d={hand} fill="#fff3d2" stroke="#6b4510" strokeWidth="1.5" />
      <path d="M12-20 18-30M18-12 29-17M10 16 16 26" stroke="currentColor" strokeWidth="2.5" />
    </Light>
  )
}
