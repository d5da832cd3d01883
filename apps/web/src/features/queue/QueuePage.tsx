import clsx from 'clsx'
import { useEffect } from 'react'
import { useLocation } from 'wouter'
import { useConnected } from '../../data/useConnected.ts'
import { useHosting } from '../../data/useHosting.ts'
import { DisciplinePicker } from '../../disciplines/DisciplinePicker.tsx'
import { KitSlot } from '../../match/KitSlot.tsx'
import { OfflineNotice } from '../../match/OfflineNotice.tsx'
import type { Listing } from '../../match/screen.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Candle } from '../../ui/Placeholder.tsx'
import styles from './QueuePage.module.css'
import { SeekButton } from './SeekButton.tsx'
import { cancelSeek, forgetRefusal, QUEUE_PATH, useSeek } from './seek.ts'
import { Waited } from './Waited.tsx'

function Practice({ listing, waiting }: { listing: Listing; waiting: boolean }) {
  const { host, busy, failure } = useHosting()
  const { id: discipline, practice } = listing
  return (
    <section className={clsx('panel', styles.practice)}>
      <h2>{waiting ? 'Warm up meanwhile' : 'Warm up first'}</h2>
      <p className="soft">
        {waiting
          ? 'You keep your place, and are called to the floor when an opponent is found.'
          : 'A practice duel has no clock, and leaves your rating alone.'}
      </p>
      <Button
        look=""
        off={busy}
        onClick={() => host({ discipline, opponent: practice.opponent, perks: false })}
      >
        Practise with {practice.name}
      </Button>
      <Failure message={failure} />
    </section>
  )
}

export default function QueuePage({ listing }: { listing: Listing }) {
  const seek = useSeek()
  const connected = useConnected()
  const [, navigate] = useLocation()
  const waiting = seek.stage === 'waiting' && seek.discipline === listing.id
  useEffect(() => forgetRefusal, [])

  function cancel() {
    cancelSeek()
    navigate('/', { replace: true })
  }

  return (
    <>
      {waiting && !connected && <OfflineNotice holdsMove={false} patient />}
      {!waiting && <DisciplinePicker base={QUEUE_PATH} current={listing.id} />}
      <div className={styles.queue}>
        <div className={clsx(styles.candle, waiting && styles.lit)}>
          <Candle lit={waiting} />
        </div>
        <p className="eyebrow">{listing.title}</p>
        <PageTitle title={waiting ? 'Seeking an opponent' : 'Rated duel'} />
        {waiting ? (
          <>
            <p className={styles.waited} role="timer" aria-label="Time waited">
              <Waited since={seek.since} />
            </p>
            <p className="soft">We look near your rating first, and further the longer you wait.</p>
            <Button look="" onClick={cancel}>
              Cancel
            </Button>
          </>
        ) : (
          <>
            {seek.stage === 'refused' ? (
              <Failure message={seek.reason} />
            ) : (
              <p className="soft">
                You are not in the queue. Join it to meet someone of your strength.
              </p>
            )}
            <SeekButton discipline={listing.id} className="button primary large">
              Find an opponent
            </SeekButton>
          </>
        )}
        <KitSlot listing={listing} rated />
        <Practice listing={listing} waiting={waiting} />
      </div>
    </>
  )
}
