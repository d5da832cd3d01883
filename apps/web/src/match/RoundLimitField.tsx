import { DEFAULT_ROUND_LIMIT, MAX_ROUND_LIMIT } from '@wandplay/rules'
import { Field } from '../ui/Field.tsx'
import styles from './RoundLimitField.module.css'

interface RoundLimitFieldProps {
  usual?: number | null | undefined
  /** Who wins at the limit, such as "the healthiest side". */
  winner: string
}

export const RoundLimitField = ({ usual = DEFAULT_ROUND_LIMIT, winner }: RoundLimitFieldProps) => (
  <Field
    className={styles.limit}
    label="Round limit"
    hint={`Then ${winner} wins. Leave it empty for no limit.`}
    name="roundLimit"
    type="number"
    min={1}
    max={MAX_ROUND_LIMIT}
    defaultValue={usual ?? ''}
  />
)
