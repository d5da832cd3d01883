import { type Table, tablePath } from '@wandplay/protocol'
import clsx from 'clsx'
import { Link } from 'wouter'
import { entrancePath } from '../../../data/paths.ts'
import { perform } from '../../../data/useTable.ts'
import { Confirm } from '../../../ui/Confirm.tsx'
import { SharedLink } from '../../../ui/SharedLink.tsx'
import layout from '../overview/Table.module.css'

/** The one link, and who has come by it. */
export function Invite({ table: { id, url, members, referee } }: { table: Table }) {
  const names = new Intl.ListFormat('en').format(members.map(({ name }) => name))
  return (
    <section className={clsx('panel', layout.stack)} aria-label="Players">
      <h2>One link for everyone</h2>
      <SharedLink label="Table link" url={url} />
      <p>{names ? `Joined: ${names}.` : 'Players who open it choose a character.'}</p>
      <div>
        <Confirm
          verb="Renew the link"
          look="small"
          question="Renew the link?"
          onConfirm={() => perform({ id }, 'renew', {})}
        >
          The old one will let nobody new in, and show them nothing. Those who have joined stay.
        </Confirm>
      </div>
      {referee.kind === 'guest' && (
        <p className="soft">
          Only this browser can run the table.{' '}
          <Link href={entrancePath('signup', tablePath(id))}>Sign up</Link> to run it from any.
        </p>
      )}
    </section>
  )
}
