import { type Happening, markedName, type Tournament } from '@wandplay/protocol'
import styles from './TournamentPage.module.css'
import { momentOf, namesAt, stageOf, tellCorrection } from './wording.ts'

function tell(tournament: Tournament, who: string | undefined, what: Happening) {
  switch (what.kind) {
    case 'paused':
      return `${who} paused it.`
    case 'resumed':
      return `${who} resumed it.`
    case 'outage':
      return 'The server had been away, so it paused for its organiser.'
    case 'extended':
      return `${who} gave round ${what.round + 1} until ${momentOf(what.deadline)}.`
    case 'corrected': {
      const [was, result] = [what.was, what.result].map((each) =>
        tellCorrection(tournament, what, each),
      )
      const pairing = `${namesAt(tournament, what).join(' against ')} (${stageOf(tournament, what.round)})`
      return `${who} corrected ${pairing} from “${was}” to “${result}”. Reason: ${what.reason}`
    }
  }
}

/** What its organiser has done to a tournament since the start, the latest first. */
export const Log = ({ tournament }: { tournament: Tournament }) =>
  tournament.log.length > 0 && (
    <details className="panel">
      <summary>Organiser’s log</summary>
      <ol className={styles.log}>
        {tournament.log
          .map(({ at, by, what }, line) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: it is only added to
            <li key={line}>
              <small className="soft">{momentOf(at)}</small>{' '}
              {tell(tournament, markedName(by), what)}
            </li>
          ))
          .reverse()}
      </ol>
    </details>
  )
