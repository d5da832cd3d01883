import { lazy } from 'react'
import { useParams } from 'wouter'
import { useHandbook, useTable } from '../../data/useTable.ts'
import { OutOfDate } from '../../ui/OutOfDate.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { Unavailable } from '../../ui/Unavailable.tsx'
import { PlayersTable } from './PlayersTable.tsx'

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
      <Side table={reading.data} handbook={book.data.disciplines} />
    </>
  )
}
