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
import { useKeys } from '../../ui/useKeys.ts'
import type { DuelView } from './board/view.ts'
import { Hint } from './counsel.ts'
import { keyOf, MoveCard } from './hand/MoveCard.tsx'
import { promptOf } from './hand/wording.ts'
import styles from './Moves.module.css'

interface HandProps extends MovesProps<DuelView> {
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
  const practising = !view.stakes.rated && view.seats[other(seat)]?.player?.kind === 'builtin'
  const [hinted, setHinted] = useState(false)

  // A first move belongs to one round, so one left unsent is forgotten when the round ends.
  const turn = `${view.id}.${view.round}`
  const [draft, setDraft] = useState<{ turn: string; move: Move } | null>(null)
  const first = open && draft?.turn === turn ? draft.move : null
  const own = surmise(duelists[seat], view.secret?.vitals)
  const duelist = first ? afterPlay(own, declare(rules, own, first)) : own

  function choose(move: Move) {
    if (!open) return
    if (first) onMove([first, move])
    else if (pairs) setDraft({ turn, move })
    else onMove(move)
  }
  const playAlone = first ? () => onMove(first) : undefined
  const takeBack = first ? () => setDraft(null) : undefined

  useKeys({
    ...Object.fromEntries(MOVES.map((move) => [keyOf(move), () => choose(move)])),
    0: playAlone,
    Escape: takeBack,
  })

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
              <button
                type="button"
                className="button small"
                aria-disabled={!first}
                aria-keyshortcuts="0"
                onClick={playAlone}
              >
                Play alone
              </button>
              <button
                type="button"
                className="button small"
                aria-disabled={!first}
                aria-keyshortcuts="Escape"
                onClick={takeBack}
              >
                Undo
              </button>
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
