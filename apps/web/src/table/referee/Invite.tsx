import { type Table, tablePath } from '@wandplay/protocol'
import clsx from 'clsx'
import copy from 'copy-to-clipboard'
import { useState } from 'react'
import { Link } from 'wouter'
import { entrancePath } from '../../account/paths.ts'
import { Action } from '../../app/Action.tsx'
import { isLoopback } from '../../match/loopback.ts'
import layout from '../Table.module.css'

/** The one link, and who has come by it. */
export function Invite({ table: { id, url, members, referee } }: { table: Table }) {
  const [copied, setCopied] = useState(false)
  const names = new Intl.ListFormat('en').format(members.map(({ name }) => name))
  return (
    <section className={clsx('panel', layout.stack)} aria-label="Players">
      <h2>One link for everyone</h2>
      <div className={layout.inline}>
        <input
          readOnly
          value={url}
          aria-label="Table link"
          onFocus={({ target }) => target.select()}
        />
        <Action look="" onClick={async () => setCopied(await copy(url))}>
          <span aria-live="polite">{copied ? 'Copied' : 'Copy link'}</span>
        </Action>
      </div>
      <p>{names ? `Joined: ${names}.` : 'Players who open it choose a character.'}</p>
      {isLoopback(url) && (
        <p className="soft">
          It works only on this computer. For others, start the server with{' '}
          <code>--host 0.0.0.0</code> and open it at this computer’s network address.
        </p>
      )}
      {referee.kind === 'guest' && (
        <p className="soft">
          Only this browser can run the table.{' '}
          <Link href={entrancePath('signup', tablePath(id))}>Sign up</Link> to run it from any.
        </p>
      )}
    </section>
  )
}
