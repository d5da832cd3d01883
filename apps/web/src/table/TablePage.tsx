import { lazy } from 'react'
import { useParams } from 'wouter'
import { Loading } from '../app/Interlude.tsx'
import { OutOfDate } from '../app/OutOfDate.tsx'
import { Unavailable } from '../app/Unavailable.tsx'
import { PlayersTable } from './PlayersTable.tsx'
import { useHandbook, useTable } from './useTable.ts'

const RefereesTable = lazy(() => import('./referee/RefereesTable.tsx'))

export default function TablePage() {
  const { id = '' } = useParams()
  const reading = useTable(id)
  const book = useHandbook()
  const failed = [reading, book].find(({ data, error }) => error && !(data && error.retryable))
  if (failed?.error) {
    return (
      <Unavailable title="This table cannot be shown" error={failed.error} retry={failed.mutate} />
    )
  }
  if (!reading.data || !book.data) return <Loading>Laying the table…</Loading>
  const Side = reading.data.role === 'referee' ? RefereesTable : PlayersTable
  return (
    <>
      {reading.error && <OutOfDate />}
      <Side table={reading.data} handbook={book.data} />
    </>
  )
}
