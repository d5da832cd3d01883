import { useState } from 'react'
import { useAct } from '../../../data/useAct.ts'
import { SeatMark } from '../../../match/SeatMark.tsx'
import { Failure } from '../../../ui/Failure.tsx'
import { Segmented } from '../../../ui/Segmented.tsx'
import styles from './Encounter.module.css'
import type { DeskProps } from './encounter.ts'

/** The seats that the game master plays, one after another, each with its discipline's own controls. */
export function Hands({ match, screen, view, names, desk }: DeskProps) {
  const [picked, pick] = useState<number | null>(null)
  const [sent, setSent] = useState<{ seat: number; round: number; move: unknown } | null>(null)
  const { act, failure } = useAct()
  const own = desk.hands.flatMap((hand, seat) => (hand && !view.out.includes(seat) ? [seat] : []))
  const owing = own.filter((seat) => desk.hands[seat]?.choices.length)
  const seat = owing.find((each) => each === picked) ?? owing[0]
  if (seat === undefined) return null

  const play = (move: unknown) =>
    act(async () => {
      setSent({ seat, round: view.round, move })
      await match.moveFor(seat, move).finally(() => setSent(null))
      pick(null)
    })

  return (
    <>
      <fieldset className={styles.hands}>
        <legend>Play for</legend>
        <Segmented
          options={own}
          value={seat}
          onChange={pick}
          inputOf={(each) => ({ disabled: !owing.includes(each) })}
        >
          {(each) => (
            <span>
              <SeatMark view={view} seat={each} /> <bdi>{names[each]}</bdi>
              {view.locked[each] && <i> locked in</i>}
            </span>
          )}
        </Segmented>
      </fieldset>
      <p className="visually-hidden" role="status">
        Choose for {names[seat]}.
      </p>
      <screen.Moves
        key={seat}
        view={{ ...view, ...desk.hands[seat], seat }}
        seat={seat}
        names={names}
        pending={sent?.seat === seat && sent.round === view.round ? sent.move : null}
        PlayedMove={screen.PlayedMove}
        onMove={play}
      />
      <Failure message={failure} />
    </>
  )
}
