import { MASTERS } from '@wandplay/bots'
import type { MatchRequest, View } from '@wandplay/protocol'
import { Link } from 'wouter'
import { ACADEMY_PATH } from '../../data/paths.ts'
import { useAcademy } from '../../data/useAcademy.ts'
import { useHosting } from '../../data/useHosting.ts'
import { FLAGSHIP, levelDuelWith } from '../../disciplines/registry.ts'
import { hardOpponent } from '../../disciplines/skirmish/setup/roster.tsx'
import { ROSTER } from '../../disciplines/wizardly/opponents/roster.tsx'
import type { Opponent } from '../../match/screen.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { SolvingNotice } from '../../ui/SolvingNotice.tsx'
import styles from '../academy/Introduction.module.css'
import { Actions, Introduction } from '../academy/Introduction.tsx'
import { Meeting } from '../academy/Meeting.tsx'
import { nextIn } from '../academy/NextStep.tsx'

/** Whether the viewer has just beaten built-in opponents, with nobody else in the duel. */
export const wonPractice = ({ origin, seat, seats, result }: View) =>
  origin === 'friendly' &&
  seat !== null &&
  result?.winner === seats[seat]?.side &&
  seats.every(({ player }, each) => each === seat || player?.kind === 'builtin')

function Harder({ opponent, terms }: { opponent: Opponent; terms: MatchRequest }) {
  const { name, temper, style, portrait } = opponent
  const { host, busy, failure } = useHosting()
  return (
    <div className={styles.sequel}>
      <Introduction portrait={portrait} eyebrow={`Next · ${temper}`} name={name} line={style}>
        <Actions>
          <Button look="primary" off={busy} onClick={() => host(terms)}>
            Duel {name}
          </Button>
          <Link href={ACADEMY_PATH} className="button">
            Try the academy
          </Link>
        </Actions>
        {terms.discipline === FLAGSHIP.id && <SolvingNotice busy={busy} />}
        <Failure message={failure} />
      </Introduction>
    </div>
  )
}

function FromAcademy() {
  const { data } = useAcademy()
  const next = data && nextIn(data)
  return (
    next && (
      <div className={styles.sequel}>
        <Meeting opponent={next} as="At the academy" />
      </div>
    )
  )
}

/** After a victory in practice: a harder opponent, or where there is none, the academy's next. */
export function NextOpponent({ view: { discipline, seats } }: { view: View }) {
  const master = Object.entries(MASTERS).find(([id]) => seats[1]?.player?.id === `${id}:npc`)?.[1]
  if (master) {
    return <Harder opponent={hardOpponent(master)} terms={{ discipline, opponent: master.id }} />
  }
  const beaten = ROSTER.findIndex(({ id }) => seats[1]?.player?.id === `${FLAGSHIP.id}:${id}`)
  const harder = beaten >= 0 && ROSTER[beaten + 1]
  return harder ? <Harder opponent={harder} terms={levelDuelWith(harder.id)} /> : <FromAcademy />
}
