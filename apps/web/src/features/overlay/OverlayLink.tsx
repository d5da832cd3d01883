import { OVERLAY_PREFIX } from '@wandplay/protocol'
import { CopyButton } from '../../ui/CopyButton.tsx'
import styles from './OverlayLink.module.css'

const FOLLOWS = { duel: 'It shows this duel', player: 'It follows your listed duels' }

export function OverlayLink({ of, id }: { of: keyof typeof FOLLOWS; id: string }) {
  const url = `${location.origin}${OVERLAY_PREFIX}${of}/${encodeURIComponent(id)}`
  return (
    <div className={styles.link}>
      <p className="soft">
        Add this to your streaming software as a browser source. {FOLLOWS[of]} as a spectator, so no
        secret move is seen.
      </p>
      <input
        readOnly
        value={url}
        aria-label="Overlay link"
        onFocus={({ target }) => target.select()}
      />
      <CopyButton text={url} look="small" />
    </div>
  )
}
