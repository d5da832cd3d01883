import type { ReactNode } from 'react'
import { along, brush, glint, type Point, range, scatter } from '../../../scene/drawing/geometry.ts'
import { CORE, Glow, Light, Spark } from '../../../scene/light/Light.tsx'
import { Burst, Smoke, Streak, Ward } from '../../../scene/light/shapes.tsx'
import { jointsOf } from '../../../scene/wizard/pose.ts'
import type { Beat, Manner } from '../cast/cast.ts'
import { fromFeet, type Mark, standOn } from './marks.ts'
import { gestureOf } from './poses.ts'

const CHEST = { x: 6, y: -134 }
const SHIELD = { x: 88, y: -140 }
const ORIGIN = { x: 0, y: 0 }

export const COLOURS: Record<Manner, string> = {
  bolt: '#ff8440',
  burst: '#ff8440',
  ward: '#62cdf0',
  heal: '#a9e08c',
  backfire: '#e77ad0',
  fizzle: '#a79fb4',
  swing: '#f4cd72',
  none: '#f1e4c6',
}

function Flight({ from, to, colour }: { from: Point; to: Point; colour: string }) {
  const length = Math.hypot(to.x - from.x, to.y - from.y)
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI
  // It arcs upward, whichever way it flies, and so clears those in between.
  const rise = (to.x > from.x ? -0.13 : 0.13) * length
  const arc = (share: number) => ({ x: share * length, y: rise * Math.sin(Math.PI * share) })
  return (
    <Light colour={colour} at={from} turn={turn} enter="shoot">
      <g opacity=".5">
        <Glow x={length / 2} radius={length * 0.7} height={90} />
      </g>
      <Streak curve={arc} width={16} />
      <Spark size={12} />
    </Light>
  )
}

function Blast({ radius }: { radius: number }) {
  return (
    <>
      <Glow radius={radius * 1.5} height={210} />
      <g fill="none" stroke="currentColor">
        <ellipse cy="128" rx={radius} ry="26" strokeWidth="6" />
        <ellipse cy="128" rx={radius * 0.7} ry="16" strokeWidth="2.5" stroke={CORE} />
      </g>
      <path d={`M${-radius} 128A${radius} 250 0 0 1 ${radius} 128Z`} opacity=".17" />
      <path
        d={range(16)
          .map((spark) =>
            glint(
              (scatter(spark) * 2 - 1) * radius * 0.85,
              100 - scatter(spark + 20) * 200,
              5 + scatter(spark + 40) * 9,
            ),
          )
          .join('')}
      />
    </>
  )
}

const MOTES = range(14)
  .map((mote) => glint((scatter(mote) - 0.5) * 130, 110 - mote * 17, 5 + scatter(mote + 7) * 8))
  .join('')

const slash = (share: number) => along({ x: -70, y: 0 }, -62 + share * 124, 92)

interface SpellProps {
  beat: Beat
  marks: readonly Mark[]
  landed: boolean
}

/** The light of one beat, in the hall's own units. */
export function Spell({ beat, marks, landed }: SpellProps) {
  const { caster, manner, targets = [], resisted = [], colour = COLOURS[manner] } = beat
  const own = marks[caster]
  if (!own) return null
  const from = fromFeet(own, jointsOf(gestureOf(beat)).tip)
  const aims = (targets.length > 0 ? targets : [caster]).flatMap((seat) => {
    const mark = marks[seat]
    const turned = resisted.includes(seat)
    return mark ? [{ seat, mark, turned, at: fromFeet(mark, turned ? SHIELD : CHEST) }] : []
  })
  const foes = targets.length > 0 ? aims : []
  const shield = (mark: Mark, tint: string) => (
    <g transform={standOn(mark)}>
      <Light colour={tint} at={SHIELD}>
        <Ward radius={74} />
      </Light>
    </g>
  )
  const each = (of: typeof aims, draw: (aim: (typeof aims)[number]) => ReactNode) =>
    of.map((aim) => <g key={aim.seat}>{draw(aim)}</g>)
  const blows = each(foes, ({ mark, turned, at }) => (
    <>
      {turned && shield(mark, COLOURS.ward)}
      {landed && (
        <Light colour={colour} at={at}>
          <Burst size={turned ? 18 : 36} />
        </Light>
      )}
    </>
  ))

  if (beat.art) {
    return (
      <g style={{ color: colour }} fill="currentColor">
        {beat.art({ from, to: foes.map(({ at }) => at), landed })}
        {each(foes, ({ mark, turned }) => turned && shield(mark, COLOURS.ward))}
      </g>
    )
  }
  switch (manner) {
    case 'bolt':
      return (
        <>
          {each(
            foes,
            ({ seat, at }) => seat !== caster && <Flight from={from} to={at} colour={colour} />,
          )}
          {blows}
        </>
      )
    case 'burst': {
      const xs = aims.map(({ mark }) => mark.x)
      const [left, right] = [Math.min(...xs), Math.max(...xs)]
      const heart = { x: (left + right) / 2, y: CHEST.y }
      return (
        <>
          <Flight from={from} to={heart} colour={colour} />
          {landed && (
            <Light colour={colour} at={heart}>
              <Blast radius={(right - left) / 2 + 105} />
            </Light>
          )}
          {blows}
        </>
      )
    }
    case 'ward':
      return each(aims, ({ mark }) => shield(mark, colour))
    case 'heal':
      return each(aims, ({ at }) => (
        <Light colour={colour} at={at} enter="drift">
          <Glow radius={110} height={170} />
          <path d={MOTES} />
          <ellipse cy="134" rx="70" ry="12" fill="none" stroke="currentColor" strokeWidth="3" />
        </Light>
      ))
    case 'swing':
      return (
        <>
          {each(foes, ({ at }) => (
            <g transform={`translate(${at.x} ${at.y}) scale(${own.facing} 1)`}>
              <Light colour={colour} at={ORIGIN} turn={-12}>
                <path d={brush(slash, 22)} opacity=".7" />
                <path d={brush(slash, 9)} fill={CORE} />
              </Light>
            </g>
          ))}
          {blows}
        </>
      )
    case 'backfire':
    case 'fizzle':
      return (
        <>
          <Light hue="ash" at={from} enter="drift">
            <Smoke />
          </Light>
          {manner === 'backfire' && landed && (
            <Light colour={colour} at={fromFeet(own, { x: 24, y: -140 })}>
              <Burst size={54} />
            </Light>
          )}
        </>
      )
    case 'none':
      return null
  }
}
