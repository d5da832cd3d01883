import type { FollowedMatch } from '@wandplay/client'
import clsx from 'clsx'
import { MatchTerms } from '../../match/MatchTerms.tsx'
import type { ShownMatch } from '../../match/narration.ts'
import styles from './Challenge.module.css'
import { Invitation } from './Invitation.tsx'
import { NamedChallenge } from './NamedChallenge.tsx'
import { SeatOffer } from './SeatOffer.tsx'

/** A duel that still has an open seat: what the viewer can do about it, over its terms. */
export default function Challenge(props: ShownMatch & { match: FollowedMatch }) {
  const { seat, invited } = props.view
  const offer = invited ? <NamedChallenge {...props} invited={invited} /> : <SeatOffer {...props} />
  return (
    <section className={clsx('parchment', styles.letter)}>
      {seat === null ? offer : <Invitation {...props} />}
      <hr />
      <MatchTerms {...props} />
    </section>
  )
}
