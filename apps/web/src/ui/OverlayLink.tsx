import { OVERLAY_PREFIX } from '@wandplay/protocol'
import { SharedLink } from './SharedLink.tsx'

const FOLLOWS = {
  duel: 'It shows this duel',
  player: 'It follows your listed duels',
  tournament: 'It follows the same duels as this page',
}

interface OverlayLinkProps {
  of: keyof typeof FOLLOWS
  id: string
  /** The rest of its address. */
  part?: string
}

export function OverlayLink({ of, id, part = '' }: OverlayLinkProps) {
  const url = `${location.origin}${OVERLAY_PREFIX}${of}/${encodeURIComponent(id)}${part}`
  return (
    <SharedLink label="Overlay link" url={url}>
      Add this to your streaming software as a browser source. {FOLLOWS[of]} as a spectator, so no
      secret move is seen.
    </SharedLink>
  )
}
