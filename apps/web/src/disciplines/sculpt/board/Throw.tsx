import {
  bypassOf,
  isHigh,
  isMatched,
  jobOf,
  type Move,
  readSpell,
  TAGS,
} from '@wandplay/rules/sculpt'
import clsx from 'clsx'
import { Die } from '../../../scene/Die.tsx'
import styles from './Throw.module.css'

function tellJob({ action, tags = [] }: Move, dice: readonly number[], index: number): string {
  const die = dice[index] ?? 0
  if (action === 'trick') return isHigh(die) ? 'difficulty +1' : 'no help'
  const job = jobOf(tags, index)
  if (job === 'damage') return `+${dice.length} = ${readSpell(tags, dice).damage} damage`
  if (job === 'power') return 'spare'
  if (job === 'piercing') return `pierces ${bypassOf(die)}`
  return job === 'blast' ? `Blast, up to ${die}` : TAGS[job].title
}

/** Magic Dice as they fell, each with its job and its price. */
export function Throw({ move, dice }: { move: Move; dice: readonly number[] }) {
  return dice.map((die, index) => {
    const matched = isMatched(die, dice)
    const prices = [isHigh(die) && 'Fatigue', matched && 'mishap'].filter(Boolean).join(', ')
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a die is known by its place in the throw
      <span key={index} className={clsx(styles.die, matched && styles.matched)}>
        <Die value={die} /> {tellJob(move, dice, index)}
        {prices && <i> {prices}</i>}
      </span>
    )
  })
}
