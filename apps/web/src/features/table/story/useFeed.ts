import type { Table } from '@wandplay/protocol'
import { useChat } from '../../chat/useChat.ts'
import { useStory } from './useStory.ts'
import { weave } from './weave.ts'

export type FeedState = ReturnType<typeof useFeed>

/** A table's talk and its story as one list, or else its journal. */
export function useFeed(table: Table | null, { journal = false } = {}) {
  const chat = useChat(table && table.role !== 'visitor' ? `table:${table.id}` : null)
  const whole = useStory(table)
  const written = useStory(journal ? table : null, 'journal')

  const all = [
    ...weave(
      { items: whole.story?.entries ?? [], more: Boolean(whole.showEarlier) },
      { items: chat?.lines ?? [], more: Boolean(chat?.showEarlier) },
    ),
    // What waits for the game master stays at the end, however much is said meanwhile.
    ...(whole.story?.waiting ?? []),
  ]
  const { story, failure } = journal ? written : whole
  const earlier = (journal ? [written] : [whole, chat]).flatMap((each) => each?.showEarlier ?? [])
  return {
    chat,
    journal,
    items: story && (journal ? story.entries : all),
    waiting: whole.story?.waiting,
    failure: failure ?? chat?.failure,
    /** When the last thing happened, once that is known. */
    newest:
      whole.story &&
      (all
        .map(({ at }) => at)
        .sort()
        .at(-1) ??
        ''),
    showEarlier: earlier.length > 0 ? () => Promise.all(earlier.map((show) => show())) : undefined,
  }
}
