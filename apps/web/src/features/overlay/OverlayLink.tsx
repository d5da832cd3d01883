import { OVERLAY_PREFIX } from '@wandplay/protocol'
import { SharedLink } from '../../ui/SharedLink.tsx'

const FOLLOWS = { duel: 'It shows this duel', player: 'It follows your listed duels' }

export function OverlayLink({ of, id }: { of: keyof typeof FOLLOWS; id: string }) {
  const url = `${location.origin}${OVERLAY_PREFIX}${of}/${encodeURIComponent(id)}`
  return (
    <SharedLink label="Overlay link" url={url}>
      Add this to your streaming software as a browser source. {FOLLOWS[of]} as a spectator, so no
      secret move is seen.
    </SharedLink>
  )
}
