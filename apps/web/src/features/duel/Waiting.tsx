import type { FollowedMatch } from '@wandplay/client'
import clsx from 'clsx'
import type { ShownMatch } from '../../match/narration.ts'
import { isCrowd, isOut, listNames } from '../../match/seats.ts'
import { isHeld } from '../../match/stakes.ts'
import { Confirm } from '../../ui/Confirm.tsx'
import { CopyButton } from '../../ui/CopyButton.tsx'
import styles from './Waiting.module.css'

/** A duel whose clock has yet to start: for whom it waits, and what the viewer can do meanwhile. */
export default function Waiting({ match, view, names }: ShownMatch & { match: FollowedMatch }) {
  const dueling = view.seat !== null && !isOut(view)
  const away = view.absent.filter((seat) => seat !== view.seat)
  const held = isHeld(view)
  // One who is looking at it is absent only for being in another.
  if (away.length === 0 && held) {
    return (
      <p className="notice">This duel begins when your other rated duel on the clock is over.</p>
    )
  }
  if (away.length === 0) return null
  const who = isCrowd(view) ? 'everyone is' : dueling ? 'you are both' : 'both are'
  return (
    <section className={clsx('panel', styles.waiting)} aria-label="Waiting">
      <h3 aria-live="polite">
        <bdi>{listNames(names, away)}</bdi> {away.length === 1 ? 'is' : 'are'} away
      </h3>
      <p>
        {held ? 'A rated duel begins' : 'The clock starts'} when {who} here.
        {dueling &&
          (held
            ? ' You can leave, and will be told when they come.'
            : ' Until then you can move, or leave and come back.')}
      </p>
      {dueling && (
        <div className="row">
          <CopyButton text={view.url} look="small" label="Copy the link" done="Link copied" />
          <Confirm
            verb="Call it off"
            question="Call this duel off?"
            no="Keep waiting"
            onConfirm={(signal) => match.callOff(signal)}
          >
            Nobody wins or loses{held ? '' : ', and a locked move stays secret'}.
          </Confirm>
        </div>
      )}
    </section>
  )
}
