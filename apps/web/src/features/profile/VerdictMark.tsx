import type { Verdict } from '@wandplay/rules'
import { glint } from '../../scene/drawing/geometry.ts'
import styles from './VerdictMark.module.css'

const MARKS = { win: glint(10, 10, 9), defeat: 'M6 6 14 14M14 6 6 14', draw: 'M5 8H15M5 12H15' }

export const VerdictMark = ({ verdict }: { verdict: Verdict }) => (
  <svg className={`${styles.mark} ${styles[verdict]}`} viewBox="0 0 20 20" role="img">
    <title>{verdict}</title>
    <path d={MARKS[verdict]} />
  </svg>
)
