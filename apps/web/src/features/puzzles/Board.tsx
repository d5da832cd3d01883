import type { Puzzle, PuzzleVerdict } from '@wandplay/protocol'
import { asSeat, MOVE_TITLES, MOVES, type Move, movesOf, surmise } from '@wandplay/rules/wizardly'
import clsx from 'clsx'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Link } from 'wouter'
import { ensurePlayer } from '../../data/identity.ts'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { refresh } from '../../data/useCall.ts'
import { Arena } from '../../disciplines/wizardly/Arena.tsx'
import { describeScene } from '../../disciplines/wizardly/describe.ts'
import { Moves } from '../../disciplines/wizardly/Moves.tsx'
import { MoveName } from '../../disciplines/wizardly/moves/MoveName.tsx'
import layout from '../../match/layout.module.css'
import bar from '../../match/RoundBar.module.css'
import { Failure } from '../../ui/Failure.tsx'
import { percent } from '../../ui/percent.ts'
import { Effects } from './Effects.tsx'
import { Proof } from './Proof.tsx'
import styles from './Puzzle.module.css'
import { namesIn, viewOf } from './puzzleView.ts'

function Question({ puzzle: { rivalMix, verdict } }: { puzzle: Puzzle }) {
  const mix = MOVES.filter((move) => rivalMix[move] > 0).sort(
    (one, other) => rivalMix[other] - rivalMix[one],
  )
  return (
    <section className={styles.question} aria-label="The question">
      <p>
        <i>Rival will play</i>
        {mix.map((move) => (
          <span key={move}>
            {' '}
            <MoveName move={move} /> <b>{percent(rivalMix[move])}</b>
          </span>
        ))}
      </p>
      {!verdict && (
        <p className={styles.ask}>Which move gives you the best chance to win the duel?</p>
      )}
    </section>
  )
}

function Outcome({ verdict, children }: { verdict: PuzzleVerdict; children: ReactNode }) {
  const { right, best, lesson, from } = verdict
  // The hand has gone, and the focus with it.
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => heading.current?.focus({ preventScroll: true }), [])
  return (
    <section className={clsx('panel', styles.outcome)} aria-label="Verdict">
      <h2 ref={heading} tabIndex={-1} className={right ? 'good' : 'bad'}>
        {right ? `Right: ${MOVE_TITLES[best]}` : `No, it was ${MOVE_TITLES[best]}`}
      </h2>
      <p>
        {lesson}{' '}
        {from && (
          <>
            In <Link href={`/review/${from.match}?round=${from.round}`}>the duel</Link> you chose{' '}
            {MOVE_TITLES[from.played]}.
          </>
        )}
      </p>
      {children}
    </section>
  )
}

interface BoardProps {
  puzzle: Puzzle
  title: string
  /** Beside the title. */
  score: string
  onVerdict(verdict: PuzzleVerdict): unknown
  /** The way on, once it is answered. */
  children: ReactNode
  side: ReactNode
}

/** One puzzle: the position, the question and the hand, and then the verdict with its proof. */
export function Board({ puzzle, title, score, onVerdict, children, side }: BoardProps) {
  const { id, seat, verdict } = puzzle
  const { act, busy, failure } = useAct()
  const [sent, setSent] = useState<Move | null>(null)
  const view = viewOf(puzzle, busy ? sent : null)
  const names = namesIn(puzzle)

  const answer = (move: Move) =>
    act(async () => {
      setSent(move)
      await ensurePlayer()
      const given = await server.call('POST /api/puzzles/:id/answers', {
        params: { id },
        body: { move },
      })
      // First, so that the verdict never stands beside the old streak.
      await refresh('GET /api/puzzles')
      await onVerdict(given)
    })

  return (
    <div className={layout.duel}>
      <div className={clsx(layout.floor, styles.floor)}>
        <div className={bar.bar}>
          <h2>{title}</h2>
          <p className={bar.watchers}>{score}</p>
        </div>
        <Arena view={view} names={names} emote={null} />
        <Question puzzle={puzzle} />
        <Failure message={failure} />
        {verdict ? (
          <Outcome verdict={verdict}>{children}</Outcome>
        ) : (
          <Moves
            view={view}
            seat={seat}
            names={names}
            pending={null}
            onMove={(pick) => answer(movesOf(pick)[0])}
            unprompted
          />
        )}
        <p className="visually-hidden">{describeScene(view, names).join(' ')}</p>
      </div>
      <div className={layout.side}>
        {verdict ? (
          <Proof puzzle={puzzle} verdict={verdict} />
        ) : (
          <Effects duelist={surmise(view.scene.duelists[asSeat(seat)])} />
        )}
        {side}
      </div>
    </div>
  )
}
