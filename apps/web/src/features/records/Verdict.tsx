import type { ServerKey } from '@wandplay/protocol'
import clsx from 'clsx'
import type { ReactNode } from 'react'
import { dayOf } from '../../ui/dates.ts'
import { checksOfRecord } from '../proof/wording.ts'
import styles from './CheckPage.module.css'
import type { Doubted, Sound } from './examine.ts'

const MARKS = {
  good: 'm21 31 6.5 6.5L40 24',
  wary: 'M24 25a6 6 0 1 1 9 5.2c-2 1.2-3 2.3-3 4.3M30 40v.1',
  bad: 'm23 23 14 14M37 23 23 37',
  blank: 'M30 21v16m-7-6 7 7 7-7',
}

export const Seal = ({ tone }: { tone: keyof typeof MARKS }) => (
  <svg className={styles.seal} data-tone={tone} viewBox="0 0 60 60" aria-hidden="true">
    <path d="M30 2Q38 1 43 6 52 8 54 17 60 24 57 32 59 42 51 48 47 57 37 56 29 61 21 56 11 55 8 46 1 40 3 31 0 21 7 15 10 6 20 5 24 1 30 2Z" />
    <circle cx="30" cy="30" r="20" />
    <path d={MARKS[tone]} />
  </svg>
)

const DOUBTS = {
  flawed: 'This record does not check out',
  unknown: 'This record cannot be checked here',
  unreadable: 'This file is not a record',
}

interface VerdictProps {
  name: string
  found: Sound | Doubted
  /** This server's, or undefined if it could not be fetched. */
  own: ServerKey | undefined
  /** The way to another file. */
  children: ReactNode
}

function whoseKey(signer: string, own: ServerKey | undefined) {
  if (!own) return 'a key that could not be looked up'
  return signer === own.fingerprint ? 'this server’s key' : 'another key than this server’s'
}

const COMPARE =
  'Anyone can make a key, so compare this fingerprint with the one on the “Check a record” page of the server where the duel was fought.'

/** What a file turned out to be, and whose key vouches for it. */
export function Verdict({ name, found, own, children }: VerdictProps) {
  const { signer } = found
  const sound = found.finding === 'sound' ? found.record : undefined
  const partial = sound?.table?.partial ?? false
  const vouched = sound && !partial && signer === own?.fingerprint
  const rolls = sound?.rounds.flatMap(({ dice }) => dice) ?? []
  const typedDice = rolls.filter(({ typed }) => typed).length
  return (
    <section className={clsx('parchment', styles.verdict)} aria-label="Verdict">
      <header>
        <Seal tone={vouched ? 'good' : found.finding === 'flawed' ? 'bad' : 'wary'} />
        <div>
          <h2 tabIndex={-1} ref={takeFocus}>
            {found.finding === 'sound'
              ? `This ${partial ? 'partial ' : ''}record adds up`
              : DOUBTS[found.finding]}
          </h2>
          <small className="soft">
            <bdi>{name}</bdi>
            {sound && ` · ${dayOf(sound.endedAt)}`}
          </small>
        </div>
      </header>
      <p>
        {found.finding === 'sound' ? checksOfRecord({ partial, typedDice }).join(' ') : found.cause}{' '}
        {signer && signer !== own?.fingerprint && COMPARE}
        {!signer && found.finding === 'flawed' && 'No key vouches for it as it stands.'}
      </p>
      {signer && (
        <p className={styles.signer}>
          Signed by <b>{whoseKey(signer, own)}</b>. <code>{signer}</code>
        </p>
      )}
      {children}
    </section>
  )
}

/** The button that had it has gone, and a screen reader must hear the verdict. */
const takeFocus = (heading: HTMLElement | null) => void heading?.focus()
