import { useState } from 'react'
import useSWR from 'swr'
import { useSearchParams } from 'wouter'
import { MembersOnly } from '../account/MembersOnly.tsx'
import { DeadEnd } from '../app/Interlude.tsx'
import { PageTitle } from '../app/PageTitle.tsx'
import { server } from '../app/server.ts'
import { ActLog } from './ActLog.tsx'
import styles from './AdminPage.module.css'
import { AccountAct, VoidAct } from './acts.tsx'
import { Reports } from './Reports.tsx'

function Study() {
  const [query] = useSearchParams()
  const [page, setPage] = useState(1)
  const { data, error, mutate } = useSWR(['acts', page], () => server.admin.acts(page), {
    keepPreviousData: true,
    dedupingInterval: 0,
  })
  const showLatest = () => (page === 1 ? mutate() : setPage(1))
  return (
    <div className={styles.study}>
      <div className={`parchment ${styles.sheet}`}>
        <header>
          <p className="eyebrow">Administration</p>
          <PageTitle title="Administration">The proctor’s desk</PageTitle>
        </header>
        <AccountAct prefill={query.get('player') ?? ''} onDone={showLatest} />
        <VoidAct prefill={query.get('match') ?? ''} onDone={showLatest} />
      </div>
      <Reports onDone={showLatest} />
      <ActLog log={data} failure={error?.message} page={page} onPage={setPage} />
    </div>
  )
}

export default function AdminPage() {
  return (
    <MembersOnly>
      {(_, admin) =>
        admin ? (
          <Study />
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
