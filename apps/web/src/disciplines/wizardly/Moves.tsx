import {
  afterPlay,
  asSeat,
  declare,
  MOVES,
  type Move,
  mayPair,
  movesOf,
  other,
  surmise,
} from '@wandplay/rules/wizardly'
import { useState } from 'react'
import type { MovesProps } from '../../match/screen.ts'
import { useDraft } from '../../match/useDraft.ts'
import { Button } from '../../ui/Button.tsx'
import { useKeys } from '../../ui/useKeys.ts'
import { Hint } from './advice/index.ts'
import type { DuelView } from './board/view.ts'
import { MoveCard } from './hand/MoveCard.tsx'
import { promptOf } from './hand/wording.ts'
import styles from './Moves.module.css'

interface HandProps extends Omit<MovesProps<DuelView>, 'PlayedMove'> {
  /** Where a tutor says what to do. */
  unprompted?: boolean
}

/** The six moves, each with what it would do now. A Master chooses two, one after the other. */
export function Moves({ view, seat: seatNumber, names, pending, onMove, unprompted }: HandProps) {
  const seat = asSeat(seatNumber)
  const { rules, duelists } = view.scene
  const locked = view.move ?? pending
  const open = !locked && view.choices.length > 0
  const pairs = mayPair(duelists[seat])
  // At the academy the best mix is poor advice: the point is to read a habit.
  const aided = !view.stakes.rated && view.origin !== 'academy'
  const practising = aided && view.seats[other(seat)]?.player?.kind === 'builtin'
  const [hinted, setHinted] = useState(false)

  const [draft, setDraft] = useDraft<Move | null>({ view, seat }, null)
  const first = open ? draft : null
  const own = surmise(duelists[seat], view.secret?.vitals)
  const duelist = first ? afterPlay(own, declare(rules, own, first)) : own

  function choose(move: Move) {
    if (first) onMove([first, move])
    else if (pairs) setDraft(move)
    else onMove(move)
  }
  const playAlone = first ? () => onMove(first) : undefined
  const takeBack = first ? () => setDraft(null) : undefined

  useKeys({ 0: playAlone, Escape: takeBack })

  function markOn(move: Move) {
    const chosen: readonly Move[] = locked ? movesOf(locked) : []
    if (!chosen.includes(move)) return null
    if (chosen.length === 1) return 'Chosen'
    return ['First', 'Second'].filter((_, index) => chosen[index] === move).join(', ')
  }

  return (
    <section className={styles.hand} aria-label="Your moves" data-hinted={hinted}>
      {!unprompted && (
        <div className={styles.bar}>
          <p className={styles.prompt} aria-live="polite">
            {promptOf({ view, seat, foe: names[other(seat)] ?? '', duelist, first, locked })}
          </p>
          {pairs && (
            <>
              <Button off={!first} aria-keyshortcuts="0" onClick={playAlone}>
                Play alone
              </Button>
              <Button off={!first} aria-keyshortcuts="Escape" onClick={takeBack}>
                Undo
              </Button>
            </>
          )}
          {practising && !pairs && (
            <label className={`switch ${styles.hints}`}>
              <input type="checkbox" checked={hinted} onChange={() => setHinted(!hinted)} />
              Hints
            </label>
          )}
        </div>
      )}
      {hinted && <Hint view={view} seat={seat} />}
      <div className={styles.cards}>
        {MOVES.map((move) => (
          <MoveCard
            key={move}
            move={move}
            duelist={duelist}
            play={declare(rules, duelist, move)}
            foreseen={first ? undefined : view.secret?.foresight}
            mark={markOn(move)}
            open={open}
            onChoose={() => choose(move)}
          />
        ))}
      </div>
    </section>
  )
}
