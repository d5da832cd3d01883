import { type Table, tablePath, type View } from '@wandplay/protocol'
import { useEffect, useState } from 'react'
import useSWR from 'swr'
import { Link, useLocation } from 'wouter'
import { useTable } from '../../data/useTable.ts'
import { Button } from '../../ui/Button.tsx'

import type { Checked } from '../proof/check.ts'
import styles from './encounter/Encounter.module.css'
import { entered, useEnterEncounter } from './overview/useEnterEncounter.ts'
import { AccountLinks } from './story/AccountLinks.tsx'

const LINGER_MS = 8000

/** Whoever stays behind is still brought into the next encounter. */
function EnterEncounter({ table }: { table: Table }) {
  useEnterEncounter(table)
  return null
}

/** The way back from a finished encounter. It takes those who saw the end, unless they stay. */
export default function BackToTable({ view, tableId }: { view: View; tableId: string }) {
  const [, navigate] = useLocation()
  const { data: table, error } = useTable(tableId)
  const [sawTheEnd] = useState(entered.has(view.id))
  const [staying, setStaying] = useState(false)
  // Nobody is taken away before the check is done, or from its warning.
  const { data: checked } = useSWR<Checked>(['proof', view.id], null)
  const leaving = sawTheEnd && !staying && checked?.verdict.finding === 'sound'

  useEffect(() => {
    if (!leaving) return
    const timer = setTimeout(() => navigate(tablePath(tableId)), LINGER_MS)
    return () => clearTimeout(timer)
  }, [leaving, navigate, tableId])

  return (
    <>
      <p role="status">{leaving && 'Returning to the table in a moment…'}</p>
      <Link href={tablePath(tableId)} className="button primary">
        Back to the table
      </Link>
      {leaving && (
        <Button look="" onClick={() => setStaying(true)}>
          Stay here
        </Button>
      )}
      {/* Those at the table have these in its story, beside the scene. */}
      {(table?.role === 'visitor' || error?.retryable === false) && (
        <div className={styles.accounts}>
          <AccountLinks id={view.id} toReferee={false} />
        </div>
      )}
      {table && sawTheEnd && <EnterEncounter table={table} />}
    </>
  )
}
