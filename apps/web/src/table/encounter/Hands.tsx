import { useId, useState } from 'react'
import { Failure } from '../../app/Failure.tsx'
import { useAct } from '../../app/useAct.ts'
import { SeatMark } from '../../match/SeatMark.tsx'
import styles from './Encounter.module.css'
import type { DeskProps } from './encounter.ts'

/** The seats that the game master plays, one after another, each with its discipline's own controls. */
export function Hands({ match, screen, view, names, desk }: DeskProps) {
  const group = useId()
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
        <legend className="visually-hidden">Play for</legend>
        <div className="segmented">
          {own.map((each) => (
            <label key={each}>
              <input
                type="radio"
                name={group}
                checked={each === seat}
                disabled={!owing.includes(each)}
                onChange={() => pick(each)}
              />
              <span>
                <SeatMark view={view} seat={each} /> <bdi>{names[each]}</bdi>
                {view.locked[each] && <i> locked in</i>}
              </span>
            </label>
          ))}
        </div>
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
        onMove={play}
      />
      <Failure message={failure} />
    </>
  )
}
