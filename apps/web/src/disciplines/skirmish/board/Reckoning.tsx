import type { View } from '@wandplay/protocol'
import { partiesOf } from '@wandplay/rules'
import { sharesBySide } from '@wandplay/rules/skirmish'
import { percent } from '../../../ui/percent.ts'
import type { Duelist } from '../cast/cast.ts'
import styles from './Reveal.module.css'

interface ReckoningProps {
  view: View
  names: readonly string[]
  duelists: readonly Duelist[]
  health?: string | undefined
}

/** Not a number behind a veil. */
const shareOf = ({ share, health }: Duelist) =>
  share ?? (typeof health === 'string' ? Number.NaN : health.left / health.max)

/** Why a duel that ran to its limit went as it did. */
export function Reckoning({ view, names, duelists, health = 'health' }: ReckoningProps) {
  const sides = view.seats.map(({ side }) => side)
  const seated = duelists.map((duelist, seat) => ({ ...duelist, side: sides[seat] ?? seat }))
  const shares = [...sharesBySide(seated, shareOf).values()]
  const rounded = shares.map((share) => percent(share))
  // Where whole percentages would hide a difference, they get a decimal.
  const figures =
    new Set(rounded).size < new Set(shares).size
      ? shares.map((share) => `${(100 * share).toFixed(1)}%`)
      : rounded
  const told = partiesOf(names, sides).map((party, nth) => `${party} ${figures[nth]}`)
  return (
    <p className={`parchment ${styles.reckoning}`}>
      The side with the greatest share left of its own {health} wins
      {shares.some(Number.isNaN) ? '.' : `: ${told.join('; ')}.`}
    </p>
  )
}
