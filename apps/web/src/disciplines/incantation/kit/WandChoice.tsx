import { describeShares, type Wand, wandName } from '@wandplay/rules/incantation'
import styles from './Kit.module.css'
import { WandArt } from './WandArt.tsx'

/** A wand on dark cloth, so that it shows on parchment too. */
export const WandCase = ({ wand }: { wand: Wand }) => (
  <span className={styles.case}>
    <WandArt wand={wand} />
  </span>
)

interface WandChoiceProps {
  wand: Wand
  chosen: boolean
  onToggle(): void
}

export const WandChoice = ({ wand, chosen, onToggle }: WandChoiceProps) => (
  <button type="button" className={styles.choice} aria-pressed={chosen} onClick={onToggle}>
    <WandCase wand={wand} />
    <span className={styles.caption} aria-hidden="true">
      {wand.unique ? wandName(wand) : describeShares(wand)}
    </span>
    {wand.potency !== 1 && <span> · potency ×{wand.potency}</span>}
  </button>
)
