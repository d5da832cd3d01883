import { guidePath } from '../data/paths.ts'
import { roundLength } from './durations.ts'
import styles from './MatchTerms.module.css'
import type { ShownMatch } from './narration.ts'
import { tellStakes } from './stakes.ts'
import { Term } from './Term.tsx'

export function MatchTerms({ screen, view, names }: ShownMatch) {
  const length = roundLength(view.clock)
  return (
    <div className={styles.terms}>
      <dl>
        <screen.Terms view={view} names={names} />
        <Term name="Clock">{length ? `${length} a round` : 'None'}</Term>
        <Term name="Audience">{view.listed ? 'Listed for all to watch' : 'By link only'}</Term>
        <Term name="Stakes">{tellStakes(view.stakes)}</Term>
        {screen.perks && view.perks && view.status === 'open' && (
          <Term name="Perks">A member who sits may bring the perk of their rank</Term>
        )}
      </dl>
      <a href={guidePath(view.discipline)} target="_blank" rel="noopener">
        Read the rules in a new tab
      </a>
    </div>
  )
}
