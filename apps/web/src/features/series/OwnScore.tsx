import type { View } from '@wandplay/protocol'
import { NextDuel } from './NextDuel.tsx'
import styles from './Scoreboard.module.css'
import { Scoreboard } from './Scoreboard.tsx'
import { useBoardOf } from './useBoard.ts'

/** A duelist's own series. Its score cannot change until their duel ends, so it is followed from then. */
export default function OwnScore({ view }: { view: View }) {
  const board = useBoardOf(view, view.result !== null)
  return (
    board && (
      <Scoreboard board={board} match={view.id}>
        <NextDuel board={board} className={styles.countdown} />
      </Scoreboard>
    )
  )
}
