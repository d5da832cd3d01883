import { capitalised } from '@wandplay/rules'
import { Sigil, type Sign } from '../Sigil.tsx'
import styles from './MoveName.module.css'

export const MoveName = ({ sign }: { sign: Sign }) => (
  <span className={styles.name}>
    <Sigil sign={sign} /> {sign === 'described' ? 'Own spell' : capitalised(sign)}
  </span>
)
