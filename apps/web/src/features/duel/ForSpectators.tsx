import type { View } from '@wandplay/protocol'
import { Spectators } from '../gallery/Spectators.tsx'
import { SeriesNote } from '../series/SeriesNote.tsx'

/** What only the gallery sees beside a duel. */
export default function ForSpectators({ view }: { view: View }) {
  return (
    <>
      <SeriesNote view={view} />
      <Spectators view={view} />
    </>
  )
}
