import type { View } from '@wandplay/protocol'
import { useTable } from '../../data/useTable.ts'
import DuelChat from '../chat/DuelChat.tsx'
import { Feed } from './story/Feed.tsx'
import { useFeed } from './story/useFeed.ts'

/** Beside an encounter: the table's feed for those who are at it, and the gallery for others. */
export default function EncounterTalk({ view, tableId }: { view: View; tableId: string }) {
  const { data: table, error } = useTable(tableId)
  const member = table && table.role !== 'visitor' && error?.retryable !== false ? table : null
  const feed = useFeed(member)
  if (member) return <Feed table={member} feed={feed} aside />
  return (table || error) && <DuelChat view={view} />
}
