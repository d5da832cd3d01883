import { useState } from 'react'
import { useSearchParams } from 'wouter'
import { useCall } from '../../data/useCall.ts'
import { MembersOnly } from '../../ui/MembersOnly.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { DeadEnd } from '../../ui/Placeholder.tsx'
import { SeasonList } from '../seasons/SeasonList.tsx'
import { ActLog } from './ActLog.tsx'
import styles from './AdminPage.module.css'
import { AccountAct, VoidAct } from './acts.tsx'
import { ClubSettings } from './ClubSettings.tsx'
import { ReportedLines } from './ReportedLines.tsx'
import { Reports } from './Reports.tsx'

function Admin() {
  const [query] = useSearchParams()
  const [page, setPage] = useState(1)
  const { data, error, mutate } = useCall(
    'GET /api/admin/acts',
    { query: { page } },
    { keepPreviousData: true },
  )
  const showLatest = () => (page === 1 ? mutate() : setPage(1))
  const acts = (
    <div className={`parchment ${styles.sheet}`}>
      <AccountAct prefill={query.get('player') ?? ''} onDone={showLatest} />
      <VoidAct prefill={query.get('match') ?? ''} onDone={showLatest} />
    </div>
  )
  // What is waiting comes first, unless a link has named someone or something to act on.
  const errand = query.has('player') || query.has('match')
  return (
    <div className={styles.page}>
      <header className="masthead">
        <p className="eyebrow">Administration</p>
        <PageTitle title="Administration">The proctor’s desk</PageTitle>
      </header>
      {errand && acts}
      <ReportedLines onDone={showLatest} />
      <Reports onDone={showLatest} />
      <ClubSettings onDone={showLatest} />
      <SeasonList />
      {!errand && acts}
      <ActLog log={data} failure={error?.message} page={page} onPage={setPage} />
    </div>
  )
}

export default function AdminPage() {
  return (
    <MembersOnly>
      {(_, admin) =>
        admin ? (
          <Admin />
        ) : (
          <DeadEnd
            title="For administrators only"
            message="Whoever runs this server appoints them, with the command wandplay admin."
          />
        )
      }
    </MembersOnly>
  )
}
