import type { ChatLine } from '@wandplay/protocol'
import { useState } from 'react'
import { server } from '../../data/server.ts'
import { Button } from '../../ui/Button.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { Field, Select } from '../../ui/Field.tsx'
import { FormDialog } from '../../ui/FormDialog.tsx'
import type { Typed } from '../../ui/forms.ts'

const LENGTHS = new Map([
  [1, 'An hour'],
  [24, 'A day'],
  [7 * 24, 'A week'],
  [30 * 24, '30 days'],
  [365 * 24, 'A year'],
])

/** What an administrator can do about a line: remove it, and silence its author. */
export function Moderate({ line, onDone }: { line: ChatLine; onDone(): unknown }) {
  const { id, author } = line
  const [silencing, setSilencing] = useState(false)
  const remove = () =>
    server.call('POST /api/admin/lines/:id/remove', { params: { id } }).then(onDone)
  function silence(typed: Typed) {
    const body = { hours: Number(typed('hours')), reason: typed('reason') }
    return server.call('PUT /api/admin/silences/:id', { params: { id: author.id }, body })
  }
  return (
    <>
      <Confirm verb="Remove" question="Remove this line?" onConfirm={remove}>
        It goes from every page, with its reports. This cannot be undone.
      </Confirm>
      <Button aria-haspopup="dialog" onClick={() => setSilencing(true)}>
        Silence
      </Button>
      {silencing && (
        <FormDialog
          title={`Silence ${author.name}?`}
          verb="Silence"
          className="stack"
          onSubmit={silence}
          onClose={(done) => {
            setSilencing(false)
            if (done) onDone()
          }}
        >
          <p className="soft">They can still play and read, but write in no room.</p>
          <Select
            label="For"
            name="hours"
            defaultValue={24}
            options={[...LENGTHS.keys()]}
            titleOf={(hours) => LENGTHS.get(hours)}
          />
          <Field
            label="Reason, which they are told"
            name="reason"
            autoComplete="off"
            required
            pattern=".*\S.*"
          />
        </FormDialog>
      )}
    </>
  )
}
