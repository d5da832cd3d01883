import type { OwnedWand } from '@wandplay/protocol'
import copy from 'copy-to-clipboard'
import { useState } from 'react'
import { Failure } from '../app/Failure.tsx'
import { server } from '../app/server.ts'
import { useAct } from '../app/useAct.ts'
import styles from './Forge.module.css'
import { PLACE_TITLES } from './partings.tsx'
import { atForge, useForge } from './useForge.ts'

export function OfferLink({ id, offer }: { id: string; offer: NonNullable<OwnedWand['offer']> }) {
  const url = `${location.origin}/forge/offers/${offer.id}`
  const [copied, setCopied] = useState(false)
  const { act, failure } = useAct()
  // Someone may take it at any moment.
  useForge(true)

  async function copyLink() {
    if (!(await copy(url))) throw new Error('Select the link above, and copy it by hand.')
    setCopied(true)
  }
  const withdraw = () => atForge(() => server.forge.withdraw(id))

  return (
    <>
      <label className="field">
        <span>On offer {PLACE_TITLES[offer.place].toLowerCase()}</span>
        <input readOnly value={url} onFocus={({ target }) => target.select()} />
      </label>
      <div className={styles.deeds}>
        <button type="button" className="button small primary" onClick={() => act(copyLink)}>
          <span aria-live="polite">{copied ? 'Link copied' : 'Copy link'}</span>
        </button>
        <button type="button" className="button small" onClick={() => act(withdraw)}>
          Withdraw
        </button>
      </div>
      <Failure message={failure} />
    </>
  )
}
