import { DEFAULT_ROUND_LIMIT, MAX_ROUND_LIMIT } from '@wandplay/rules'
import styles from './RoundLimitField.module.css'

interface RoundLimitFieldProps {
  usual?: number | null | undefined
  /** Who wins at the limit, such as "the healthiest side". */
  winner: string
}

export const RoundLimitField = ({ usual = DEFAULT_ROUND_LIMIT, winner }: RoundLimitFieldProps) => (
  <label className={`field ${styles.limit}`}>
    <span>Round limit</span>
    <input
      name="roundLimit"
      type="number"
      min={1}
      max={MAX_ROUND_LIMIT}
      defaultValue={usual ?? ''}
    />
    <small>Then {winner} wins. Leave it empty for no limit.</small>
  </label>
)
