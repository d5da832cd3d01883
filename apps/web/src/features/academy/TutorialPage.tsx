// A course loads its discipline's schemas.
import '../proof/jitless.ts'
import { matchPath } from '@wandplay/protocol'
import { use } from 'react'
import { Link, useSearchParams } from 'wouter'
import { ACADEMY_PATH, guidePath } from '../../data/paths.ts'
import { useAcademy } from '../../data/useAcademy.ts'
import { useHosting } from '../../data/useHosting.ts'
import { FLAGSHIP } from '../../disciplines/registry.ts'
import type { Listing } from '../../match/screen.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { NotFound } from '../../ui/Placeholder.tsx'
import { Tutorial } from '../tutorial/Tutorial.tsx'
import styles from './Academy.module.css'
import { Actions } from './Introduction.tsx'
import { Meeting } from './Meeting.tsx'
import { nextIn } from './NextStep.tsx'

function AtTheAcademy() {
  const { data } = useAcademy()
  const next = data && nextIn(data)
  return next && <Meeting opponent={next} as="Next" />
}

/** Back to the duel in which the lesson was offered, or else into a new one. */
function ToPractice({ listing: { id, practice } }: { listing: Listing }) {
  const duel = useSearchParams()[0].get('duel')
  const { host, busy, failure } = useHosting()
  const begin = () => host({ discipline: id, opponent: practice.opponent })
  return (
    <>
      <Actions>
        {duel ? (
          <Link href={matchPath(encodeURIComponent(duel))} className="button primary">
            Back to your duel
          </Link>
        ) : (
          <Button look="primary" off={busy} onClick={begin}>
            Duel {practice.name}
          </Button>
        )}
        <Link href={guidePath(id)} className="button">
          Read the rules
        </Link>
      </Actions>
      <Failure message={failure} />
    </>
  )
}

export default function TutorialPage({ listing }: { listing: Listing }) {
  if (!listing.course) return <NotFound />
  // Both are asked for before either is waited for.
  const [course, screen] = [listing.course(), listing.screen()]
  const graduation = (
    <section className="panel">
      <header className={styles.heading}>
        <h2>You are ready</h2>
        <Link href={ACADEMY_PATH}>To the academy</Link>
      </header>
      {listing === FLAGSHIP ? <AtTheAcademy /> : <ToPractice listing={listing} />}
    </section>
  )
  const title = listing === FLAGSHIP ? 'Learn to duel' : `Learn ${listing.title}`
  return (
    <Tutorial title={title} course={use(course)} screen={use(screen)} graduation={graduation} />
  )
}
