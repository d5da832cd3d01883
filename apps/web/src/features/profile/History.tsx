import type { History as Past, PastDuel } from '@wandplay/protocol'
import { type Verdict, verdictFor } from '@wandplay/rules'
import { useRef, useState } from 'react'
import { Link, useLocation, useSearchParams } from 'wouter'
import { replayPath } from '../../data/paths.ts'
import { useCall } from '../../data/useCall.ts'
import { listingOf } from '../../disciplines/registry.ts'
import { dayOf } from '../../ui/dates.ts'
import { Failure } from '../../ui/Failure.tsx'
import { Pager } from '../../ui/Pager.tsx'
import { RatingChange } from '../../ui/Rating.tsx'
import { counted } from '../../ui/Tally.tsx'
import { RatedPlayer } from '../replay/DuelSummary.tsx'
import styles from './History.module.css'
import { HistoryFilters, useHistoryQuery } from './HistoryFilters.tsx'
import { VerdictMark } from './VerdictMark.tsx'

const TOLD: Record<Verdict, string> = { win: 'Beat', defeat: 'Lost to', draw: 'Drew with' }

function Entry({ duel }: { duel: PastDuel }) {
  const { seats, result, change } = duel
  const side = seats[duel.seat]?.side
  const verdict = verdictFor(result, side)
  const foes = seats.filter((seat) => seat.side !== side)
  const details = [
    listingOf(duel.discipline)?.title,
    `${result.by === 'limit' ? 'round limit' : result.by} after ${counted(duel.rounds, 'round')}`,
    dayOf(duel.endedAt),
  ]
  return (
    <li>
      <VerdictMark verdict={verdict} />
      <p>
        {TOLD[verdict]}{' '}
        {foes.map((foe, order) => (
          <span key={foe.player?.id ?? order}>
            {order > 0 && ', '}
            <RatedPlayer {...foe} />
          </span>
        ))}
        <small>{details.filter(Boolean).join(' · ')}</small>
      </p>
      {change === null ? (
        <i className={styles.unrated}>{duel.voided ? 'void' : 'unrated'}</i>
      ) : (
        <RatingChange points={change} />
      )}
      <Link href={replayPath(duel.id)} className="button small">
        Replay
      </Link>
    </li>
  )
}

const KEEP = { keepPreviousData: true }

/** A player's listed duels in every discipline, the latest first. */
export function History({ name }: { name: string }) {
  const input = { params: { name }, query: useHistoryQuery() }
  const { data, error } = useCall('GET /api/players/:name/duels', input, KEEP)
  return <Duels data={data} error={error} />
}

export function OwnHistory() {
  const { data, error } = useCall('GET /api/me/duels', { query: useHistoryQuery() }, KEEP)
  return <Duels data={data} error={error} own />
}

interface DuelsProps {
  data: Past | undefined
  error: Error | undefined
  own?: boolean
}

function Duels({ data, error, own = false }: DuelsProps) {
  const [path] = useLocation()
  const [params] = useSearchParams()
  const { page, ...filters } = useHistoryQuery()
  const filtered = Object.values(filters).some(Boolean)
  // Kept once shown, or clearing a filter that found nothing would take the field away mid-word.
  const [offered, setOffered] = useState(filtered)
  if (!offered && data?.duels.length) setOffered(true)
  const none = filtered ? 'No duel fits.' : 'None fought yet.'
  const section = useRef<HTMLElement>(null)
  return (
    <section ref={section} className="parchment" aria-labelledby="history">
      <h2 id="history">Duels</h2>
      {offered && <HistoryFilters own={own} />}
      <Failure message={error?.message} />
      {!data && !error && <p className="soft">Leafing through the records…</p>}
      {data?.duels.length === 0 && (
        <p className="soft">{page > 1 ? 'The records end before this page.' : none}</p>
      )}
      <ol className={styles.duels}>
        {data?.duels.map((duel) => (
          <Entry key={duel.id} duel={duel} />
        ))}
      </ol>
      <Pager
        label="Pages of duels"
        page={page}
        more={data?.more ?? false}
        hrefOf={(to) =>
          `${path}?${new URLSearchParams({ ...Object.fromEntries(params), page: `${to}` })}`
        }
        onTurn={() => section.current?.scrollIntoView()}
      />
    </section>
  )
}
