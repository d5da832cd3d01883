import { unsolvedBy } from '../solved.ts'
import styles from './form.module.css'

type Terms = Parameters<typeof unsolvedBy>[0] & { perks: boolean }

/** Tells the host, before the duel, whether it will have hints and a review. */
export function Solvability({ perks, ...terms }: Terms) {
  const cause = unsolvedBy(terms)
  const earned = perks && terms.duelists.some(({ rank }) => !rank)
  return (
    <p className={`notice ${styles.solved}`} aria-live="polite">
      {cause ? (
        <>
          <strong>These terms were not solved</strong>, because of {cause}. The duel will have no
          hints and no review, and the computer’s play will not be perfect.
        </>
      ) : (
        <>
          <strong>These terms are solved</strong>, so the duel can be reviewed round by round
          {earned && ', unless a duelist brings an earned perk'}.
        </>
      )}
    </p>
  )
}
