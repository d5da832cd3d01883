import { departuresOf } from '@wandplay/bots'
import { type Setup, startDuel } from '@wandplay/rules/wizardly'
import styles from './form.module.css'

const and = new Intl.ListFormat('en')

/** Tells the host, before the duel, whether it will have hints and a review. */
export function Solvability({ perks, ...terms }: Setup & { perks: boolean }) {
  const cause = and.format(departuresOf(startDuel(terms)))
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
