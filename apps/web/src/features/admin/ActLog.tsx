import { type Act, type Acts, matchPath } from '@wandplay/protocol'
import { counted, DIPLOMAS } from '@wandplay/rules'
import { Link } from 'wouter'
import { Button } from '../../ui/Button.tsx'

import { Failure } from '../../ui/Failure.tsx'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import styles from './AdminPage.module.css'

const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

const lengthOf = (hours: number) =>
  hours % 24 === 0 ? counted(hours / 24, 'day') : counted(hours, 'hour')

const SEASON_VERBS = { schedule: 'set', amend: 'changed', scrap: 'deleted', recount: 'recounted' }

const DOOR_ACTS: Record<string, string> = {
  open: 'opened sign-up to anyone',
  invitation: 'made sign-up by invitation',
  renewed: 'replaced the invitation link',
}

function Action({ act, subject, detail }: Act) {
  const who = subject && <PlayerLink player={subject} />
  const diploma = Object.entries(DIPLOMAS).find(([rank]) => rank === detail)?.[1]
  switch (act) {
    case 'appoint':
      return <>made {who} an administrator</>
    case 'dismiss':
      return <>dismissed {who} as an administrator</>
    case 'diploma':
      return diploma ? (
        <>
          granted {who} the {diploma} diploma
        </>
      ) : (
        <>took back the diploma of {who}</>
      )
    case 'rename':
      return (
        <>
          renamed <bdi>{detail ?? 'an account'}</bdi>, who is now {who}
        </>
      )
    case 'ban':
      return <>banned {who}</>
    case 'unban':
      return <>lifted the ban on {who}</>
    case 'acquit':
      return <>dismissed the reports of {who}</>
    case 'erase':
      return <>removed a line by {who}</>
    case 'keep':
      return <>let a reported line by {who} stand</>
    case 'silence':
      return (
        <>
          silenced {who} for {lengthOf(Number(detail))}
        </>
      )
    case 'unsilence':
      return <>lifted the silence of {who}</>
    case 'schedule':
    case 'amend':
    case 'scrap':
    case 'recount':
      return (
        <>
          {SEASON_VERBS[act]} the season <bdi>{detail}</bdi>
        </>
      )
    case 'club':
      return <>changed the club’s {detail}</>
    case 'door':
      return <>{DOOR_ACTS[detail ?? '']}</>
    case 'reset':
      return <>issued a link to reset the password of {who}</>
    case 'void':
      return (
        <>
          voided <Link href={matchPath(detail ?? '')}>a duel</Link>
        </>
      )
  }
}

interface ActLogProps {
  log: Acts | undefined
  failure: string | undefined
  page: number
  onPage(page: number): void
}

export function ActLog({ log, failure, page, onPage }: ActLogProps) {
  const turn = (title: string, to: number, possible: boolean | undefined) => (
    <Button off={!possible} onClick={() => onPage(to)}>
      {title}
    </Button>
  )
  return (
    <section className={`panel ${styles.log}`} aria-label="Log">
      <h2>The log</h2>
      <Failure message={failure} />
      <ol>
        {log?.acts.map((act) => (
          <li key={act.id}>
            <time dateTime={act.at}>{when.format(new Date(act.at))}</time>
            <p>
              {act.admin ? <PlayerLink player={act.admin} /> : 'The server’s owner'}{' '}
              <Action {...act} />. {act.reason && <q>{act.reason}</q>}
            </p>
          </li>
        ))}
      </ol>
      <p className="soft" role="status">
        {!log && !failure && 'Opening the log…'}
        {log?.acts.length === 0 && 'Nothing has been done yet.'}
      </p>
      {(page > 1 || log?.more) && (
        <nav aria-label="Pages of the log">
          {turn('Newer', page - 1, page > 1)}
          <span>Page {page}</span>
          {turn('Older', page + 1, log?.more)}
        </nav>
      )}
    </section>
  )
}
