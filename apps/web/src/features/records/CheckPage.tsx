import clsx from 'clsx'
import { Suspense, useEffect, useRef, useState } from 'react'
import { CHECK_PATH } from '../../data/paths.ts'
import { useCall } from '../../data/useCall.ts'
import { listingFor } from '../../disciplines/registry.ts'
import { tellResult } from '../../match/narration.ts'
import { duelTitle, namesOf } from '../../match/seats.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { Replay } from '../replay/Replay.tsx'
import styles from './CheckPage.module.css'
import type { Sound } from './examine.ts'
import { recordView } from './recordView.ts'
import { useExamination } from './useExamination.ts'
import { Seal, Verdict } from './Verdict.tsx'

/** Takes a file that is dropped anywhere on the page. Gives whether one is being held over it. */
function useDrop(onFile: (file: File) => void) {
  const [held, setHeld] = useState(false)
  useEffect(() => {
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      setHeld(event.type === 'dragover')
      const [file] = event.dataTransfer.files
      if (event.type === 'drop' && file) onFile(file)
    }
    const leaving = new AbortController()
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, onDrag, { signal: leaving.signal })
    }
    return () => leaving.abort()
  }, [onFile])
  return held
}

function RecordReplay({ found }: { found: Sound }) {
  const view = recordView(found)
  const listing = listingFor(view)
  return (
    <Replay view={view} listing={listing} first={found.opening ? 0 : 1}>
      {() => (
        <section className={clsx('panel', styles.playbill)} aria-label="Duelists">
          <p className="eyebrow">{listing.title}</p>
          <h2>{duelTitle(view)}</h2>
          <i>{tellResult(found.record.result, view, namesOf(view))}</i>
        </section>
      )}
    </Replay>
  )
}

export default function CheckPage() {
  const [file, setFile] = useState<File>()
  const picker = useRef<HTMLInputElement>(null)
  const held = useDrop(setFile)
  const found = useExamination(file)
  const { data: own, error } = useCall('GET /api/key', {})
  // biome-ignore lint/correctness/useExhaustiveDependencies: the last replay left its round there
  useEffect(() => history.replaceState(history.state, '', CHECK_PATH), [file])
  const choose = () => picker.current?.click()
  const judged = file && found && found.finding !== 'failed' && (own || error)

  return (
    <div className={styles.page} data-held={held}>
      <PageTitle title="Check a record" className={judged ? 'visually-hidden' : styles.title} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          setFile(target.files?.[0] ?? file)
          // Or choosing the same file again, once mended, would go unnoticed.
          target.value = ''
        }}
      />
      {judged ? (
        <>
          <Verdict name={file.name} found={found} own={own}>
            <Button look={found.finding === 'sound' ? 'small' : 'primary'} onClick={choose}>
              Check another
            </Button>
          </Verdict>
          {found.finding === 'sound' && found.record.rounds.length > 0 && (
            <Suspense>
              <RecordReplay found={found} />
            </Suspense>
          )}
        </>
      ) : file && found?.finding !== 'failed' ? (
        <Loading>Checking the seals and dice…</Loading>
      ) : (
        <section className={clsx('parchment', styles.desk)}>
          <Seal tone="blank" />
          <p>
            Every duel leaves a signed record. Drop one here to see whether its moves and dice hold
            up, who signed it, and how the duel went.
          </p>
          <Button look="primary large" onClick={choose}>
            Choose a record
          </Button>
          <Failure
            message={found && 'The check could not be run. Reload the page and try again.'}
          />
          <small className="soft">It is checked in this browser, and sent nowhere.</small>
        </section>
      )}
      {own && !judged && (
        <p className={styles.key}>
          This server’s fingerprint <code>{own.fingerprint}</code>
        </p>
      )}
    </div>
  )
}
