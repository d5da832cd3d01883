import clsx from 'clsx'
import type { Beat } from '../cast/cast.ts'
import type { Mark } from './marks.ts'
import { COLOURS } from './Spell.tsx'
import styles from './Stage.module.css'

interface CaptionsProps {
  beat: Beat
  marks: readonly Mark[]
  landed: boolean
  span: number
  /** The size of a letter, in scene units. */
  em: number
}

/** Names a beat at the foot of the stage, and what it did over each head. */
export function Captions({ beat, marks, landed, span, em }: CaptionsProps) {
  const { caster, title, floats = [], manner, colour = COLOURS[manner] } = beat
  const inFrame = (x: number, text: string) => {
    const room = Math.max(0, span / 2 - text.length * em * 0.28)
    return Math.max(-room, Math.min(room, x))
  }
  return (
    <>
      {title && (
        <text
          className={styles.title}
          x={inFrame(marks.length > 2 ? 0 : (marks[caster]?.x ?? 0), title)}
          y="35"
          fontSize={em * 1.15}
          fill={colour}
        >
          {title}
        </text>
      )}
      {landed &&
        floats.map(({ seat, text, tone = 'bad' }, order) => {
          const mark = marks[seat]
          const below = floats.slice(0, order).filter((float) => float.seat === seat).length
          return (
            mark && (
              <text
                // biome-ignore lint/suspicious/noArrayIndexKey: a beat never changes
                key={order}
                className={clsx(styles.float, tone)}
                x={inFrame(mark.x, text)}
                y={-305 + em * (1.25 + below * 1.3 + (marks.length > 2 && !mark.upstage ? 1.1 : 0))}
                fontSize={em * (marks.length > 4 ? 1.15 : 1.45)}
              >
                {text}
              </text>
            )
          )
        })}
    </>
  )
}
