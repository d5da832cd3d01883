import type { WandplayError } from '@wandplay/client'
import type { PuzzleProgress } from '@wandplay/protocol'
import type { ComponentType } from 'react'
import { Link, useParams } from 'wouter'
import { useCall } from '../../data/useCall.ts'
import { Button } from '../../ui/Button.tsx'
import { CopyButton } from '../../ui/CopyButton.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { DeadEnd, Loading, NotFound } from '../../ui/Placeholder.tsx'
import { Unavailable } from '../../ui/Unavailable.tsx'
import { Board } from './Board.tsx'
import { Kinds } from './Kinds.tsx'
import styles from './Puzzle.module.css'
import { resultToShare, tellDay, tellStreak } from './wording.ts'

interface KindProps {
  progress: PuzzleProgress | undefined
}

/** The next puzzle must not take a verdict's place until it is asked for. */
const STAY = { revalidateOnFocus: false }
const IN_HAND = { revalidate: false }

const Awaited = ({ error, retry }: { error: WandplayError | undefined; retry(): void }) =>
  error ? (
    <Unavailable title="This puzzle cannot be shown" error={error} retry={retry} />
  ) : (
    <Loading>Setting the puzzle…</Loading>
  )

const Heading = ({ title }: { title: string }) => (
  <PageTitle title={title} className="visually-hidden" />
)

function Daily({ progress }: KindProps) {
  const { data: puzzle, error, mutate } = useCall('GET /api/puzzles/daily', {})
  if (!puzzle) return <Awaited error={error} retry={mutate} />
  // The day may have turned between the two.
  const daily = progress && puzzle.id.endsWith(progress.daily.day) ? progress.daily : null
  return (
    <>
      <Heading title="Today’s puzzle" />
      <Board
        key={puzzle.id}
        puzzle={puzzle}
        title={daily ? `Puzzle of ${tellDay(daily)}` : 'Daily puzzle'}
        score={daily?.streak ? tellStreak(daily) : ''}
        onVerdict={(verdict) => mutate({ ...puzzle, verdict }, IN_HAND)}
        side={<Kinds progress={progress} />}
      >
        <div className={styles.onward}>
          {daily && daily.right !== null && (
            <CopyButton
              look="primary"
              label="Share result"
              done="Copied"
              text={resultToShare(daily)}
            />
          )}
          <Link href="/puzzles/run" className="button">
            Endless run
          </Link>
        </div>
        {daily && daily.right !== null && <p className={styles.shared}>{resultToShare(daily)}</p>}
      </Board>
    </>
  )
}

function Onward({ label, error, next }: { label: string; error?: Error; next(): unknown }) {
  return (
    <div className={styles.onward}>
      <Button look="primary" onClick={() => next()}>
        {label}
      </Button>
      <Failure message={error?.message} />
    </div>
  )
}

function Run({ progress }: KindProps) {
  const { data: puzzle, error, mutate } = useCall('GET /api/puzzles/run', {}, STAY)
  if (!puzzle) return <Awaited error={error} retry={mutate} />
  const { length = 0, best = 0 } = progress?.run ?? {}
  const longest = best > 0 ? `Your best is ${best}` : ''
  const missed = puzzle.verdict?.right === false
  return (
    <>
      <Heading title="Endless run" />
      <Board
        key={puzzle.id}
        puzzle={puzzle}
        title={missed ? 'The run is over' : 'Endless run'}
        score={missed ? longest : `${length} in a row`}
        onVerdict={(verdict) => mutate({ ...puzzle, verdict }, IN_HAND)}
        side={<Kinds progress={progress} />}
      >
        <Onward label={missed ? 'Start a new run' : 'Next puzzle'} error={error} next={mutate} />
      </Board>
    </>
  )
}

function Mistakes({ progress }: KindProps) {
  const { data, error, mutate } = useCall('GET /api/puzzles/mistakes', {}, STAY)
  if (!data) return <Awaited error={error} retry={mutate} />
  const { puzzle, left } = data
  if (!puzzle) {
    return (
      <DeadEnd
        title="No mistakes to try again"
        message="When you miss a round’s one clear answer in a level duel, it comes back here."
      >
        <Link href="/puzzles/run" className="button primary">
          Play the endless run
        </Link>
      </DeadEnd>
    )
  }
  return (
    <>
      <Heading title="Your mistakes" />
      <Board
        key={puzzle.id}
        puzzle={puzzle}
        title="From a duel of yours"
        score={`${left} left`}
        onVerdict={(verdict) => mutate({ puzzle: { ...puzzle, verdict }, left: left - 1 }, IN_HAND)}
        side={<Kinds progress={progress} />}
      >
        <Onward label={left > 0 ? 'Next puzzle' : 'Finish'} error={error} next={mutate} />
      </Board>
    </>
  )
}

const KINDS = new Map<string | undefined, ComponentType<KindProps>>([
  [undefined, Daily],
  ['run', Run],
  ['mistakes', Mistakes],
])

export default function PuzzlePage() {
  const Kind = KINDS.get(useParams().kind)
  const { data } = useCall('GET /api/puzzles', {})
  return Kind ? <Kind progress={data} /> : <NotFound />
}
