import { type ChatLine, MAX_REPORT_NOTE_LENGTH } from '@wandplay/protocol'
import { useState } from 'react'
import { ensurePlayer, useMe } from '../../data/identity.ts'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { useBlocks } from '../../data/useBlocks.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { Field } from '../../ui/Field.tsx'
import { FormDialog } from '../../ui/FormDialog.tsx'
import type { Typed } from '../../ui/forms.ts'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import styles from './Chat.module.css'
import { Moderate } from './Moderate.tsx'

/** Reporting a line or blocking its author, and an administrator's acts. */
export function LineDialog({ line, onClose }: { line: ChatLine; onClose(): void }) {
  const { id, author, text } = line
  const { player, admin } = useMe().data ?? {}
  const { players: blocks, setBlocked } = useBlocks()
  const { act, busy, failure } = useAct()
  const [sent, setSent] = useState(false)
  const own = author.id === player?.id

  async function report(typed: Typed) {
    await ensurePlayer()
    const note = typed('note').trim() || undefined
    await server.call('POST /api/lines/:id/report', { params: { id }, body: { note } })
    return true
  }

  return (
    <FormDialog
      title={sent ? 'The line is reported' : 'About this line'}
      verb="Report it"
      cancel="Close"
      className="stack"
      onSubmit={sent || own ? undefined : report}
      onClose={(reported) => (reported ? setSent(true) : onClose())}
    >
      <blockquote className={styles.quoted}>
        <bdi>{text}</bdi>
        <footer>
          <PlayerLink player={author} />
        </footer>
      </blockquote>
      {blocks && (
        <div className="row">
          {!own && (
            <Button off={busy} onClick={() => act(() => setBlocked(author.id, true))}>
              Block {author.name}
            </Button>
          )}
          {admin && <Moderate line={line} onDone={onClose} />}
        </div>
      )}
      <Failure message={failure} />
      {!sent && !own && (
        <Field
          label="What is wrong with it? (optional)"
          hint="The administrators will see it with the lines around it. Its author is not told who asked."
          name="note"
          maxLength={MAX_REPORT_NOTE_LENGTH}
          autoComplete="off"
        />
      )}
    </FormDialog>
  )
}
