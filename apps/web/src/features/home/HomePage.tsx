import clsx from 'clsx'
import { Link } from 'wouter'
import { usePlayer } from '../../data/identity.ts'
import { TUTORIAL_PATH } from '../../data/paths.ts'
import { useHosting } from '../../data/useHosting.ts'
import { FLAGSHIP, levelDuelWith } from '../../disciplines/registry.ts'
import { Emblem } from '../../match/Emblem.tsx'
import { CoverPicture } from '../../scene/CoverPicture.tsx'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { NextInAcademy } from '../academy/NextInAcademy.tsx'
import { Board } from '../board/Board.tsx'
import { PinnedNotice } from '../club/PinnedNotice.tsx'
import { TodaysPuzzle } from '../puzzles/TodaysPuzzle.tsx'
import { SeekButton } from '../queue/SeekButton.tsx'
import { Disciplines } from './Disciplines.tsx'
import styles from './HomePage.module.css'
import { Lobby } from './Lobby.tsx'
import { Opponents } from './Opponents.tsx'

export default function HomePage() {
  const { host, busy, failure } = useHosting()
  const { id: discipline, practice } = FLAGSHIP
  const enrolled = usePlayer()?.kind === 'account'
  return (
    <>
      <PinnedNotice />
      <section>
        <CoverPicture className={styles.picture} />
        <div className={styles.call}>
          <p className={clsx('eyebrow', styles.flagship)}>
            <Emblem listing={FLAGSHIP} />
            The {FLAGSHIP.title}
          </p>
          <PageTitle title="Wizard duels in your browser">Wands at the ready</PageTitle>
          <p className={styles.lead}>
            {FLAGSHIP.line}
            {!enrolled && ' No account needed.'}
          </p>
          <div className={styles.ways}>
            <div>
              <button
                type="button"
                className={clsx('button large', !enrolled && 'primary')}
                aria-disabled={busy}
                onClick={() => host(levelDuelWith(practice.opponent))}
              >
                Duel {practice.name}
              </button>
              <small>Play the computer, at once.</small>
            </div>
            <div>
              <SeekButton
                discipline={discipline}
                className={clsx('button large', enrolled && 'primary')}
              >
                Play a rated duel
              </SeekButton>
              <small>
                {enrolled
                  ? 'Meet your match, and climb the ladder.'
                  : 'Sign up, and climb the ladder.'}
              </small>
            </div>
            <div>
              <Button look="large" off={busy} onClick={() => host({ discipline })}>
                Challenge a friend
              </Button>
              <small>Get a link to send. Anyone may watch.</small>
            </div>
          </div>
          <Failure message={failure} />
          <p className={styles.more}>
            <Link href={TUTORIAL_PATH} className={styles.learn}>
              New here? Learn in five minutes
            </Link>
            <Link href="/new">Set your own terms</Link>
            <Link href="/board">See the board</Link>
            <Link href="/rules">Read the rules</Link>
            <Link href="/tables">Run a game master’s table</Link>
          </p>
        </div>
      </section>
      <Lobby>
        <Board aside />
        <NextInAcademy />
        <TodaysPuzzle />
        <Opponents />
        <Disciplines />
      </Lobby>
    </>
  )
}
