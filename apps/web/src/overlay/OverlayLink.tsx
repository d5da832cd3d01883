import { OVERLAY_PREFIX } from '@wandplay/protocol'
import copy from 'copy-to-clipboard'
import { useState } from 'react'
import { Failure } from '../app/Failure.tsx'
import { useAct } from '../app/useAct.ts'
import styles from './OverlayLink.module.css'

const FOLLOWS = { duel: 'It shows this duel', player: 'It follows your listed duels' }

export function OverlayLink({ of, id }: { of: keyof typeof FOLLOWS; id: string }) {
  const url = `${location.origin}${OVERLAY_PREFIX}${of}/${encodeURIComponent(id)}`
  const [copied, setCopied] = useState(false)
  const { act, failure } = useAct()
  async function copyLink() {
    if (!(await copy(url))) throw new Error('Select the link, and copy it by hand.')
    setCopied(true)
  }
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
      <button type="button" className="button small" onClick={() => act(copyLink)}>
        <span aria-live="polite">{copied ? 'Copied' : 'Copy'}</span>
      </button>
      <Failure message={failure} />
    </div>
  )
}
