import { useState } from 'react'
import { useAct } from '../../../data/useAct.ts'
import { perform, useHandbook, useTable } from '../../../data/useTable.ts'
import { SeatMark } from '../../../match/SeatMark.tsx'
import { Button } from '../../../ui/Button.tsx'

import { Confirm } from '../../../ui/Confirm.tsx'
import { Failure } from '../../../ui/Failure.tsx'
import styles from './Desk.module.css'
import { Dials } from './Dials.tsx'
import type { DeskProps } from './encounter.ts'

type SeatProps = DeskProps & { seat: number }

/** Everyone but the present player to whom this seat could go. */
function Successors({ match, view, names, table: { id, referee }, seat }: SeatProps) {
  const { data: table } = useTable(id)
  const bots =
    useHandbook().data?.disciplines.find((chapter) => chapter.id === view.discipline)?.bots ?? []
  const { act, busy, failure } = useAct()
  const characterId = table?.encounters.find((each) => each.id === view.id)?.characters[seat]
  const character = table?.characters.find((each) => each.id === characterId)
  const handTo = (player: string) => () => match.rule({ type: 'hand-over', seat, player })

  const unseated = (character?.npc === false ? (table?.members ?? []) : []).filter(
    (member) => !view.seats.some(({ player }) => player?.id === member.id),
  )
  const successors = [
    { player: referee.id, label: 'Take over', action: handTo(referee.id) },
    ...unseated.map(({ id: player, name }) =>
      player === character?.player?.id
        ? { player, label: `Hand back to ${name}`, action: handTo(player) }
        : {
            player,
            label: `Give to ${name} for good`,
            action: () => perform({ id }, 'assign', { character: characterId ?? '', player }),
          },
    ),
    ...bots.map(({ player, name }) => ({ player, label: `Bot: ${name}`, action: handTo(player) })),
  ]

  return (
    <>
      <div className={styles.row}>
        {successors
          .filter(({ player }) => player !== view.seats[seat]?.player?.id)
          .map(({ player, label, action }) => (
            <Button key={player} off={busy} onClick={() => act(action)}>
              {label}
            </Button>
          ))}
        {!view.out.includes(seat) && (
          <Confirm
            verb="Disqualify"
            question={`Disqualify ${names[seat]}?`}
            onConfirm={(signal) => match.rule({ type: 'disqualify', seat }, signal)}
          >
            They are out of this encounter, as for reading an opponent’s mind.
          </Confirm>
        )}
      </div>
      <Failure message={failure} />
    </>
  )
}

/** One duelist on the desk: who plays them, and every number of theirs. */
export function DeskSeat(props: SeatProps) {
  const { view, names, desk, seat } = props
  const [open, setOpen] = useState(false)
  const [first] = desk.dials[seat] ?? []
  return (
    <details
      className={styles.seat}
      name="desk"
      aria-label={names[seat]}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <SeatMark view={view} seat={seat} />
        <span>
          <bdi>{names[seat]}</bdi>{' '}
          <i className="soft">
            <bdi>{desk.hands[seat] ? 'you' : view.seats[seat]?.player?.name}</bdi>
          </i>
        </span>
        <small>{first && `${first.label} ${first.value}`}</small>
      </summary>
      {open && (
        <>
          <Successors {...props} />
          <Dials {...props} />
        </>
      )}
    </details>
  )
}
