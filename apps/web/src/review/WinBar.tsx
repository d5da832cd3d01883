import type { View } from '@wandplay/protocol'
import { guiseAt } from '../disciplines/wizardly/opponents/guises.tsx'
import { useOutlook } from './analysis.ts'
import { percent } from './figures.ts'
import styles from './Live.module.css'

/** For the gallery: who is ahead, if both play their best from here. */
export default function WinBar({ view, names }: { view: View; names: readonly string[] }) {
  const { data, error } = useOutlook(view)
  if (!data || error) return null
  const [first, second] = [percent(data.winChance), percent(1 - data.winChance)]
  return (
    <div
      className={styles.bar}
      role="img"
      aria-label={`Win chance with best play: ${names[0]} ${first}, ${names[1]} ${second}`}
    >
      <b>{first}</b>
      <span className={styles.scale}>
        <small>Win chance with best play</small>
        <span className={styles.track} style={{ background: guiseAt(view, 1).look.light }}>
          <span
            style={{ width: `${data.winChance * 100}%`, background: guiseAt(view, 0).look.light }}
          />
        </span>
      </span>
      <b>{second}</b>
    </div>
  )
}
