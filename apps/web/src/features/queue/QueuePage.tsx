import clsx from 'clsx'
import { useEffect } from 'react'
import { useLocation } from 'wouter'
import { useConnected } from '../../data/useConnected.ts'
import { DisciplinePicker } from '../../disciplines/DisciplinePicker.tsx'
import { KitSlot } from '../../match/KitSlot.tsx'
import { OfflineNotice } from '../../match/OfflineNotice.tsx'
import type { Listing } from '../../match/screen.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Candle } from '../../ui/Placeholder.tsx'
import { Board } from '../board/Board.tsx'
import { Meanwhile } from './Meanwhile.tsx'
import { Prospects } from './Prospects.tsx'
import styles from './QueuePage.module.css'
import { SeekButton } from './SeekButton.tsx'
import { cancelSeek, forgetRefusal, QUEUE_PATH, useSeek } from './seek.ts'
import { Waited } from './Waited.tsx'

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
            <Prospects discipline={listing.id} />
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
        <Meanwhile listing={listing} waiting={waiting} />
        <Board aside />
      </div>
    </>
  )
}
