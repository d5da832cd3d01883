import type { Belongings } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'
import { useState } from 'react'
import { usePlayer } from '../../data/identity.ts'
import { useCall } from '../../data/useCall.ts'
import type { Typed } from '../../ui/forms.ts'
import { Toggle } from '../../ui/Toggle.tsx'
import styles from './GuestBelongings.module.css'

const NAMES_SHOWN = 4

/** True unless the guest said no, so that a list that is slow to load loses them nothing. */
export const bringsGuest = (typed: Typed) => typed('leaveGuest') === ''

function named(names: string[]) {
  const shown = names.slice(0, NAMES_SHOWN).map((name) => `\u2068${name}\u2069`)
  const rest = names.length - shown.length
  return new Intl.ListFormat('en').format(rest > 0 ? [...shown, `${rest} more`] : shown)
}

function linesOf(held: Belongings) {
  const duels = [
    held.unfinishedDuels > 0 && `${held.unfinishedDuels} under way`,
    held.finishedDuels > 0 && `${held.finishedDuels} finished`,
  ]
  return Object.entries({
    'Game master': named(held.tablesRun),
    'Player at': named(held.tablesJoined),
    Characters: named(held.characters),
    Tournaments: named(held.tournaments),
    Duels: duels.filter(Boolean).join(', '),
    Puzzles: held.puzzles > 0 && `${held.puzzles} answered`,
    Forge: held.wands > 0 && counted(held.wands, 'wand'),
  }).filter(([, line]) => line)
}

/** What a guest has, and the choice to leave it behind. It belongs in a form that signs in. */
export function GuestBelongings() {
  const player = usePlayer()
  const guest = player?.kind === 'guest' ? player : null
  const { data } = useCall('GET /api/me/belongings', guest && {}, { version: guest?.id })
  const [bringing, setBringing] = useState(true)
  const lines = data ? linesOf(data) : []
  if (!guest || lines.length === 0) return null
  return (
    <section className={styles.held} aria-labelledby="belongings">
      <h2 id="belongings" className="eyebrow">
        Yours as the guest <bdi>{guest.name}</bdi>
      </h2>
      <dl>
        {lines.map(([title, line]) => (
          <div key={title}>
            <dt className="soft">{title}</dt>
            <dd>{line}</dd>
          </div>
        ))}
      </dl>
      <Toggle
        title="Bring it all along"
        hint={bringing ? 'It becomes your account’s.' : 'It is left behind, for good.'}
        checked={bringing}
        onChange={setBringing}
      />
      {!bringing && <input type="hidden" name="leaveGuest" value="yes" />}
    </section>
  )
}
