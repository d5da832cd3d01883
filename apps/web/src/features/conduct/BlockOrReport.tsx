import { MAX_REPORT_NOTE_LENGTH, type Player } from '@wandplay/protocol'
import { useState } from 'react'
import { ensurePlayer } from '../../data/identity.ts'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { useBlocks } from '../../data/useBlocks.ts'
import { Dialog, SubmitOrCancel } from '../../ui/Dialog.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { submitting } from '../../ui/forms.ts'
import styles from './conduct.module.css'

type Named = Pick<Player, 'id' | 'name'>

function ReportDialog({ id, name, onClose }: Named & { onClose(sent: boolean): void }) {
  const { act, busy, failure } = useAct()
  const send = submitting((typed) =>
    act(async () => {
      await ensurePlayer()
      await server.conduct.report(id, typed('note').trim() || undefined)
      onClose(true)
    }),
  )
  return (
    <Dialog title="Report this name?" onClose={() => onClose(false)}>
      <p>
        The administrators will look at “<bdi>{name}</bdi>”. Its owner is not told who asked.
      </p>
      <form onSubmit={send}>
        <label className="field">
          <span>What is wrong with it? (optional)</span>
          <input name="note" maxLength={MAX_REPORT_NOTE_LENGTH} autoComplete="off" />
        </label>
        <Failure message={failure} />
        <SubmitOrCancel verb="Send the report" busy={busy} onCancel={() => onClose(false)} />
      </form>
    </Dialog>
  )
}

/** What can be done about another player: blocking them, and reporting their name. */
export function BlockOrReport({ id, name }: Named) {
  const { players, setBlocked } = useBlocks()
  const blocked = players?.some((player) => player.id === id)
  const { act, busy, failure } = useAct()
  const [report, setReport] = useState<'writing' | 'sent' | null>(null)
  return (
    <div className={styles.actions}>
      {players && (
        <button
          type="button"
          className="button quiet small"
          aria-label={`${blocked ? 'Unblock' : 'Block'} ${name}`}
          aria-disabled={busy}
          onClick={() => act(() => setBlocked(id, !blocked))}
        >
          {blocked ? 'Unblock' : 'Block'}
        </button>
      )}
      <button
        type="button"
        className="button quiet small"
        aria-haspopup="dialog"
        aria-disabled={report === 'sent'}
        onClick={() => setReport(report ?? 'writing')}
      >
        <span aria-live="polite">{report === 'sent' ? 'Reported' : 'Report name'}</span>
      </button>
      <Failure message={failure} />
      {report === 'writing' && (
        <ReportDialog id={id} name={name} onClose={(sent) => setReport(sent ? 'sent' : null)} />
      )}
    </div>
  )
}
