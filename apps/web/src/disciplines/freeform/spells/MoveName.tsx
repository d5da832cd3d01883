import { capitalised } from '@wandplay/rules'
import styles from './MoveName.module.css'
import { Sigil, type Sign } from './Sigil.tsx'

export function MoveName({ sign, title }: { sign: Sign; title?: string }) {
  const name = title ?? (sign === 'described' ? 'Described spell' : capitalised(sign))
  return (
    <span className={styles.name}>
      <Sigil sign={sign} /> <bdi>{name}</bdi>
    </span>
  )
}
