import type { Traded } from '@wandplay/protocol'
import { wandName } from '@wandplay/rules/incantation'
import type { ReactNode } from 'react'
import { Die } from '../../scene/Die.tsx'
import styles from './Forge.module.css'

/** What happened, beside the d30 if one was thrown. */
export const Outcome = ({ die, children }: { die: number | null; children: ReactNode }) => (
  <p className={styles.outcome}>
    {die !== null && (
      <span className={styles.die}>
        <Die sides={30} value={die} />
      </span>
    )}
    <span>{children}</span>
  </p>
)

export function TradeOutcome({ trade, taker }: { trade: Traded; taker: boolean }) {
  const { wand, die, dice, damage, parted } = trade
  const ending = parted
    ? `${wandName(wand)} ${taker ? 'is yours' : 'has a new owner'}.`
    : `${taker ? 'You were' : 'The taker was'} knocked out, so the wand stays where it was.`
  return (
    <Outcome die={die}>
      {damage > 0 && `It went off between you, for ${damage} damage each (${dice.join(' + ')}). `}
      {ending}
    </Outcome>
  )
}
