import type { Tournament } from '@wandplay/protocol'
import copy from 'copy-to-clipboard'
import { useState } from 'react'
import { Action } from '../app/Action.tsx'
import { isLoopback } from '../match/loopback.ts'
import styles from './TournamentPage.module.css'

export function SignUpLink({ tournament: { url } }: { tournament: Tournament }) {
  const [copied, setCopied] = useState(false)
  return (
    <section className="panel" aria-labelledby="invite">
      <h2 id="invite">Bring others</h2>
      <div className={styles.link}>
        <input
          readOnly
          value={url}
          aria-label="Sign-up link"
          onFocus={({ target }) => target.select()}
        />
        <Action look="" onClick={async () => setCopied(await copy(url))}>
          <span aria-live="polite">{copied ? 'Copied' : 'Copy link'}</span>
        </Action>
      </div>
      {isLoopback(url) && (
        <small className="soft">
          This link works only on this computer. For others, open Wandplay at an address that they
          can reach.
        </small>
      )}
    </section>
  )
}
