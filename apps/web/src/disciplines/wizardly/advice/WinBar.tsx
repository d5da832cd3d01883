import { departuresOf } from '@wandplay/bots'
import { useOutlook } from '../../../data/analysis.ts'
import { bannerOf } from '../../../match/sides.ts'
import { percent } from '../../../ui/percent.ts'
import type { DuelView } from '../board/view.ts'
import styles from './advice.module.css'

interface WinBarProps {
  view: DuelView
  names: readonly string[]
}

function Bar({ view, names }: WinBarProps) {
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
        <span className={styles.track} style={{ background: bannerOf(1).colour }}>
          <span style={{ width: `${data.winChance * 100}%`, background: bannerOf(0).colour }} />
        </span>
      </span>
      <b>{second}</b>
    </div>
  )
}

/** For the gallery of a solved duel: who is ahead, if both play their best from here. */
export default function WinBar(props: WinBarProps) {
  return departuresOf(props.view.opening).length === 0 && <Bar {...props} />
}
