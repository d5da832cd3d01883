import { MAX_REPORT_NOTE_LENGTH, type Player } from '@wandplay/protocol'
import { useState } from 'react'
import { ensurePlayer } from '../../data/identity.ts'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { useBlocks } from '../../data/useBlocks.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { Field } from '../../ui/Field.tsx'
import { FormDialog } from '../../ui/FormDialog.tsx'
import type { Typed } from '../../ui/forms.ts'
import styles from './conduct.module.css'

type Named = Pick<Player, 'id' | 'name'>

function ReportDialog({ id, name, onClose }: Named & { onClose(sent?: boolean): void }) {
  async function send(typed: Typed) {
    await ensurePlayer()
    const note = typed('note').trim() || undefined
    await server.call('POST /api/reports', { body: { player: id, note } })
    return true
  }
  return (
    <FormDialog title="Report this name?" verb="Send the report" onSubmit={send} onClose={onClose}>
      <p>
        The administrators will look at “<bdi>{name}</bdi>”. Its owner is not told who asked.
      </p>

      <Field
        label="What is wrong with it? (optional)"
        name="note"
        maxLength={MAX_REPORT_NOTE_LENGTH}
        autoComplete="off"
      />
    </FormDialog>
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
        <Button
          look="quiet small"
          aria-label={`${blocked ? 'Unblock' : 'Block'} ${name}`}
          off={busy}
          onClick={() => act(() => setBlocked(id, !blocked))}
        >
          {blocked ? 'Unblock' : 'Block'}
        </Button>
      )}
      <Button
        look="quiet small"
        aria-haspopup="dialog"
        off={report === 'sent'}
        onClick={() => setReport(report ?? 'writing')}
      >
        <span aria-live="polite">{report === 'sent' ? 'Reported' : 'Report name'}</span>
      </Button>
      <Failure message={failure} />
      {report === 'writing' && (
        <ReportDialog id={id} name={name} onClose={(sent) => setReport(sent ? 'sent' : null)} />
      )}
    </div>
  )
}
