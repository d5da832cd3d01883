import { capitalised } from '@wandplay/rules'
import styles from './MoveName.module.css'
import { Sigil, type Sign } from './Sigil.tsx'

export const MoveName = ({ sign }: { sign: Sign }) => (
  <span className={styles.name}>
    <Sigil sign={sign} /> {sign === 'described' ? 'Own spell' : capitalised(sign)}
  </span>
)
