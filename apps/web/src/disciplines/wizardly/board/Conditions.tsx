import { signed } from '@wandplay/rules'
import { type Duty, type SeenDuelist, STROKES, strokeProgress } from '@wandplay/rules/wizardly'
import styles from './Conditions.module.css'

const DUTIES: Record<Duty, { text: string; hue: string }> = {
  attack: { text: 'Must attack', hue: 'attack' },
  defence: { text: 'Must defend', hue: 'defence' },
  recover: { text: 'Disarmed', hue: 'defence' },
}

/** What a duelist carries into this round. The opponent may see all of it. */
export function Conditions({ duelist: { duty, initiative, stroke } }: { duelist: SeenDuelist }) {
  const progress = strokeProgress(stroke)
  if (!duty && !initiative && !progress) return null
  return (
    <ul className={styles.conditions}>
      {duty && <li className={DUTIES[duty].hue}>{DUTIES[duty].text}</li>}
      {initiative !== 0 && <li>{signed(initiative)} initiative</li>}
      {progress && (
        <li className={styles.stroke}>
          {STROKES[progress.stroke].title} {progress.step}/{STROKES[progress.stroke].moves.length}
        </li>
      )}
    </ul>
  )
}
