import type { FollowedMatch } from '@wandplay/client'
import type { View } from '@wandplay/protocol'
import clsx from 'clsx'
import useSWRImmutable from 'swr/immutable'
import styles from './Proof.module.css'
import { checksOf, headlineOf } from './wording.ts'

interface ProofProps {
  match: FollowedMatch
  view: View
}

/** The verifier is large, and a duel needs none of it until the end. */
async function check({ match, view }: ProofProps) {
  await import('./jitless.ts')
  const { checkDuel } = await import('./check.ts')
  return checkDuel(match, view)
}

/** On a phone, the end of the result lies below the fold. */
const bringIntoView = (alarm: HTMLElement | null) =>
  void alarm?.scrollIntoView({ block: 'nearest' })

/** Once only, so that a second, better answer from the server cannot wipe out a warning. */
const useProof = (props: ProofProps) =>
  useSWRImmutable(['proof', props.view.id], () => check(props))

/** What the check of a finished duel found. */
export function Proof(props: ProofProps) {
  const { data, error } = useProof(props)
  if (props.view.rounds.length === 0) return null
  if (!data) {
    return (
      <p className={styles.calm}>
        {error ? 'Not checked: the record could not be fetched.' : 'Checking the seals and dice…'}
      </p>
    )
  }

  const { verdict } = data
  if (verdict.finding === 'sound') {
    return (
      <section className={styles.calm} aria-label="Proof">
        <h3>
          <svg className={styles.seal} viewBox="0 0 20 20" aria-hidden="true">
            <circle cx="10" cy="10" r="8.5" />
            <path d="m6 10.3 2.8 2.8L14 7.5" />
          </svg>
          {headlineOf(verdict)}
        </h3>
        <ul className="bulleted">
          {checksOf(verdict).map((each) => (
            <li key={each}>{each}</li>
          ))}
          <li>
            The server signed the record with the key <code>{verdict.signer}</code>
          </li>
        </ul>
        <p>The server sees moves as they are locked. Nothing here proves that it told nobody.</p>
      </section>
    )
  }
  const finding = verdict.finding === 'unknown' ? 'Not checked' : 'The check failed'
  return (
    <p className={styles.calm}>
      {finding}: {verdict.cause}.
    </p>
  )
}

/** Checks a finished duel unasked, and speaks only if it is flawed. */
export function ProofAlarm({ match, view }: ProofProps) {
  const { verdict, record } = useProof({ match, view }).data ?? {}
  if (verdict?.finding !== 'flawed') return null
  return (
    <div ref={bringIntoView} className={clsx('notice danger', styles.loud)} role="alert">
      <h3>This duel does not check out</h3>
      <p className={styles.cause}>{verdict.cause}.</p>
      <p>Do not trust this result. Keep the record, and show it to whoever runs this server.</p>
      <a
        className="button"
        href={`data:application/json,${encodeURIComponent(JSON.stringify(record))}`}
        download={`wandplay-${view.id}-disputed.json`}
      >
        Save the record as it came
      </a>
    </div>
  )
}
