import { capitalised } from '@wandplay/rules'
import { AFFINITIES, type Affinity } from '@wandplay/rules/incantation'
import styles from './Kit.module.css'
import { Sigil } from './Sigil.tsx'

interface AffinityPickerProps {
  chosen: readonly Affinity[]
  onToggle(affinity: Affinity): void
}

export const AffinityPicker = ({ chosen, onToggle }: AffinityPickerProps) => (
  <div className={styles.affinities}>
    {AFFINITIES.map((affinity) => (
      <button
        key={affinity}
        type="button"
        aria-pressed={chosen.includes(affinity)}
        onClick={() => onToggle(affinity)}
      >
        <Sigil affinity={affinity} />
        {capitalised(affinity)}
      </button>
    ))}
  </div>
)
