import type { Table } from '@wandplay/protocol'
import { useLocation } from 'wouter'
import { server } from '../../../data/server.ts'
import { perform } from '../../../data/useTable.ts'
import { Confirm } from '../../../ui/Confirm.tsx'
import layout from '../overview/Table.module.css'

/** Sending a player away, and deleting the table. */
export function Removals({ table }: { table: Table }) {
  const [, navigate] = useLocation()
  return (
    <details>
      <summary>Send a player away, or delete the table</summary>
      <div className={layout.stack}>
        {table.members.map(({ id, name }) => (
          <div key={id} className={layout.inline}>
            <Confirm
              verb="Send away"
              question={`Send ${name} away?`}
              onConfirm={() => perform(table, 'dismiss', { player: id })}
            >
              Their characters stay, free for others to take. The table’s link still works for them.
            </Confirm>
            <bdi>{name}</bdi>
          </div>
        ))}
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
            Its characters and notes go for good, so export the characters first if you want them.
            Finished encounters stay at their own links.
          </Confirm>
        </div>
      </div>
    </details>
  )
}
