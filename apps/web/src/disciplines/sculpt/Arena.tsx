import {
  ATTRIBUTES,
  FALTER_DAMAGE,
  type Figure,
  MARKS,
  placesIn,
  RANGE_TITLES,
  rangeBetween,
  SCORE_TITLES,
  shareOf,
  type Vitals,
  weaponInHand,
} from '@wandplay/rules/sculpt'
import { Fragment } from 'react'
import type { ArenaProps } from '../../match/screen.ts'
import { type Chip, type Duelist, SkirmishArena } from '../skirmish/index.ts'
import { AURAS, HELD } from './board/art.tsx'
import { beatsOf } from './board/beats.ts'
import { linesOf } from './board/lines.tsx'
import type { SculptView } from './board/view.ts'

const Meters = ({ now, full, free }: Vitals) => (
  <>
    {ATTRIBUTES.map((attribute) => (
      <span key={attribute}>
        {SCORE_TITLES[attribute]}{' '}
        <b className={now[attribute] < full[attribute] ? 'attack' : undefined}>{now[attribute]}</b>
      </span>
    ))}
    <span>
      Slots <b className={free < 2 ? 'attack' : undefined}>{free}</b>
    </span>
  </>
)

function duelistOf(figure: Figure, rival: Figure | undefined): Duelist {
  const { vitals, condition, out, marks, place, home, weapon, hungBack } = figure
  const last = placesIn(figure) - 1
  const fromWall = (home < 0 ? place : last - place) / last
  const wavering: Chip[] =
    hungBack && !out
      ? [
          {
            text: 'wavering',
            tone: 'gold',
            hint: `Falters for ${hungBack * FALTER_DAMAGE} by hanging back again.`,
          },
        ]
      : []
  const sheet = [
    vitals && `Armor ${vitals.armor}`,
    vitals && `Fatigue ${vitals.fatigue}`,
    rival && RANGE_TITLES[rangeBetween(place, rival.place)],
  ]
  return {
    health: vitals ? { left: vitals.now.hp, max: vitals.full.hp } : condition,
    share: vitals ? shareOf(vitals.now, vitals.full) : undefined,
    out,
    sheet: sheet.filter(Boolean).join(' · '),
    meters: vitals && <Meters {...vitals} />,
    chips: [
      ...marks.map((mark): Chip => ({ text: mark, tone: 'bad', hint: MARKS[mark] })),
      ...wavering,
    ],
    holds: HELD[weaponInHand(weapon, marks)],
    distance: Math.max(0, 0.85 - fromWall * 1.35),
    aura: marks.map((mark) => <Fragment key={mark}>{AURAS[mark]}</Fragment>),
  }
}

export function Arena(props: ArenaProps<SculptView>) {
  const { view, names } = props
  const { duelists } = view.scene
  const events = view.rounds.at(-1)?.events ?? []
  const rivalOf = (seat: number) => (duelists.length === 2 ? duelists[1 - seat] : undefined)
  return (
    <SkirmishArena
      {...props}
      duelists={duelists.map((figure, seat) => duelistOf(figure, rivalOf(seat)))}
      health="HP and weakest attribute, averaged,"
      beats={events.flatMap(beatsOf)}
      lines={events.flatMap((event) => linesOf(event, names))}
      opening="Wear down their HP; any hit past it may fell them. Each tag costs a Magic Die. A 4 to 6 tires you, and matching dice strike back."
    />
  )
}
