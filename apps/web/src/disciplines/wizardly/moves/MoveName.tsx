import { KINDS, MOVE_TITLES, type Move } from '@wandplay/rules/wizardly'
import { MoveGlyph } from './MoveGlyph.tsx'
import styles from './MoveName.module.css'

export const MoveName = ({ move }: { move: Move }) => (
  <span className={`${styles.name} ${KINDS[move]}`}>
    <MoveGlyph move={move} /> {MOVE_TITLES[move]}
  </span>
)
