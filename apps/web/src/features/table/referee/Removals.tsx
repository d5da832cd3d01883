import type { Player, Table } from '@wandplay/protocol'
import { useState } from 'react'
import { useLocation } from 'wouter'
import { server } from '../../../data/server.ts'
import { useAct } from '../../../data/useAct.ts'
import { perform } from '../../../data/useTable.ts'
import { Button } from '../../../ui/Button.tsx'
import { Confirm } from '../../../ui/Confirm.tsx'
import { Failure } from '../../../ui/Failure.tsx'
import { FormDialog } from '../../../ui/FormDialog.tsx'
import { Toggle } from '../../../ui/Toggle.tsx'
import layout from '../overview/Table.module.css'

/** Sending a player away, and deleting the table. */
export function Removals({ table }: { table: Table }) {
  const [, navigate] = useLocation()
  const [leaver, setLeaver] = useState<Player | null>(null)
  const { act, busy, failure } = useAct()
  return (
    <details>
      <summary>Send a player away, or delete the table</summary>
      <div className={layout.stack}>
        {table.members.map((member) => (
          <div key={member.id} className={layout.inline}>
            <Button look="danger small" aria-haspopup="dialog" onClick={() => setLeaver(member)}>
              Send away
            </Button>
            <bdi>{member.name}</bdi>
          </div>
        ))}
        {table.barred.map(({ id, name }) => (
          <div key={id} className={layout.inline}>
            <Button off={busy} onClick={() => act(() => perform(table, 'pardon', { player: id }))}>
              Let back in
            </Button>
            <span className="soft">
              <bdi>{name}</bdi>, barred
            </span>
          </div>
        ))}
        <Failure message={failure} />
        {leaver && (
          <FormDialog
            title={`Send ${leaver.name} away?`}
            verb="Send away"
            cancel="Go back"
            danger
            onSubmit={(typed) =>
              perform(table, 'dismiss', {
                player: leaver.id,
                bar: true,
                renew: Boolean(typed('renew')),
              })
            }
            onClose={() => setLeaver(null)}
          >
            <p>
              They are told, and barred from the table until you let them back in. Their characters
              stay, free for others to take.
            </p>
            <Toggle
              name="renew"
              defaultChecked
              title="Renew the link too"
              hint="Or they could come back by it under a new name. Those at the table need no new link."
            />
          </FormDialog>
        )}
        <div>
          <Confirm
            verb="Delete the table"
            question={`Delete ${table.name}?`}
            onConfirm={() =>
              server
                .call('DELETE /api/tables/:id', { params: { id: table.id } })
                .then(() => navigate('/tables'))
            }
          >
            Its characters and story go for good, so export the characters first if you want them.
            Finished encounters stay at their own links.
          </Confirm>
        </div>
      </div>
    </details>
  )
}
