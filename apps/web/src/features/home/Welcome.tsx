import clsx from 'clsx'
import { Link } from 'wouter'
import { TUTORIAL_PATH } from '../../data/paths.ts'
import { useHosting } from '../../data/useHosting.ts'
import { FLAGSHIP, levelDuelWith } from '../../disciplines/registry.ts'
import { Emblem } from '../../match/Emblem.tsx'
import { CoverPicture } from '../../scene/CoverPicture.tsx'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { SeekButton } from '../queue/SeekButton.tsx'
import styles from './Welcome.module.css'

/** The top of the page for anyone without an account: the game, and one gold button into it. */
export function Welcome() {
  const { host, busy, failure } = useHosting()
  const { id: discipline, practice } = FLAGSHIP
  return (
    <section>
      <CoverPicture className={styles.picture} />
      <div className={styles.call}>
        <p className={clsx('eyebrow', styles.flagship)}>
          <Emblem listing={FLAGSHIP} />
          The {FLAGSHIP.title}
        </p>
        <PageTitle title="Wizard duels in your browser">Wands at the ready</PageTitle>
        <p className={styles.lead}>{FLAGSHIP.line} No account needed.</p>
        <div className={styles.ways}>
          <div>
            <Button
              look="primary large"
              off={busy}
              onClick={() => host(levelDuelWith(practice.opponent))}
            >
              Duel {practice.name}
            </Button>
            <small>Play the computer, at once.</small>
          </div>
          <div>
            <Button look="large" off={busy} onClick={() => host({ discipline })}>
              Challenge a friend
            </Button>
            <small>Get a link to send.</small>
          </div>
          <div>
            <SeekButton discipline={discipline} className="button large">
              Play a rated duel
            </SeekButton>
            <small>Sign up for the ladder.</small>
          </div>
        </div>
        <Failure message={failure} />
        <p className={styles.learn}>
          <Link href={TUTORIAL_PATH}>New here? Learn in five minutes</Link>
        </p>
      </div>
    </section>
  )
}
