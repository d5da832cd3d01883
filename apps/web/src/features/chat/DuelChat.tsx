import type { View } from '@wandplay/protocol'
import { Fold } from '../../ui/Fold.tsx'
import { ChatPanel } from './Chat.tsx'
import { ChatLines } from './ChatLines.tsx'
import { Composer } from './Composer.tsx'
import { type ChatOptions, useChat } from './useChat.ts'

/** A gallery opens as its duel ends, or its series, and closes again with a rematch. */
const galleryOptions = ({ status, rematch, tournament }: View): ChatOptions => ({
  version: `${status} ${rematch.match}`,
  live: tournament && status === 'over' ? [`tournament:${tournament.id}`] : [],
})

/** The talk beside a duel, for whoever is looking: its duelists' or its gallery's. */
export default function DuelChat({ view }: { view: View }) {
  const { id, seat, seats, table, status, watchers } = view
  const seated = seat !== null && !table
  const company = seats.some(
    ({ player }, each) => each !== seat && player && player.kind !== 'builtin',
  )
  const own = useChat(seated && company ? `duel:${id}` : null)
  const curious = seated && (watchers > 0 || status === 'over')
  const gallery = useChat(!seated || curious ? `gallery:${id}` : null, galleryOptions(view))

  if (!seated) return gallery && <ChatPanel chat={gallery} title="The gallery" />
  return (
    <>
      {own && <ChatPanel chat={own} title="Between duelists" glimpses />}
      {gallery?.lines?.[0] && (
        <Fold title="What the gallery says">
          <ChatLines chat={gallery} />
          {!gallery.cannotWrite && <Composer chat={gallery} hint="Answer the gallery" />}
        </Fold>
      )}
    </>
  )
}
