import { lazy } from 'react'
import { useParams } from 'wouter'
import { Loading } from '../app/Interlude.tsx'
import { Unavailable } from '../app/Unavailable.tsx'
import { PlayersTable } from './PlayersTable.tsx'
import { useHandbook, useTable } from './useTable.ts'

const RefereesTable = lazy(() => import('./referee/RefereesTable.tsx'))

export default function TablePage() {
  const { id = '' } = useParams()
  const { data: table, error, mutate } = useTable(id)
  const handbook = useHandbook()
  if (error && (!table || error.code === 'table.not_found')) {
    return <Unavailable title="This table cannot be shown" error={error} retry={mutate} />
  }
  if (!table || !handbook) return <Loading>Laying the table…</Loading>
  const Side = table.role === 'referee' ? RefereesTable : PlayersTable
  return <Side table={table} handbook={handbook} />
}
