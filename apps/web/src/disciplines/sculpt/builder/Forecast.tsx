import {
  type Act,
  attributeOf,
  chanceOfAtLeast,
  diceOf,
  fellChance,
  freeSlots,
  IMPAIRED_DIE,
  isImpaired,
  MAX_MAGIC_DICE,
  meanOf,
  type Odds,
  risksOf,
  SCORE_TITLES,
  spellOdds,
  strikeOdds,
  TRICKS,
  trickChance,
  type Viewpoint,
  WEAPONS,
  weaponInHand,
} from '@wandplay/rules/sculpt'
import { inSeat } from '@wandplay/rules/skirmish'
import type { CSSProperties } from 'react'
import { percent } from '../../../ui/percent.ts'
import styles from './Forecast.module.css'

type Bars = readonly { value: number | string; chance: number }[]

function Chart(props: {
  title: string
  headline: string
  bars: Bars
  colour: string
  note?: string | false | null
}) {
  const { title, headline, bars, colour, note } = props
  const tallest = Math.max(...bars.map(({ chance }) => chance))
  return (
    <figure className={styles.chart} style={{ '--hue': colour } as CSSProperties}>
      <figcaption>
        {title} <b>{headline}</b>
      </figcaption>
      <ul>
        {bars.map(({ value, chance }) => (
          <li key={value}>
            <b>{value}</b>
            <span className="visually-hidden">: </span>
            <span className={styles.bar} style={{ height: `${(1.5 * chance) / tallest}rem` }} />
            <small>{percent(chance)}</small>
          </li>
        ))}
      </ul>
      <p>{note}</p>
    </figure>
  )
}

const MISHAP_BANDS = [
  [0, 0],
  [2, 6],
  [7, 12],
  [13, 24],
] as const

const banded = (odds: Odds): Bars =>
  MISHAP_BANDS.map(([least, most]) => ({
    value: most === 0 ? 0 : most > 12 ? `${least}+` : `${least}–${most}`,
    chance: meanOf(odds, (value) => Number(value >= least && value <= most)),
  })).filter(({ chance }) => chance > 0)

interface PayoffProps {
  viewpoint: Viewpoint
  move: Act
  /** The action before it in the turn. */
  before: Act | undefined
}

function Payoff({ viewpoint: { scene, seat, sheet }, move, before }: PayoffProps) {
  const { vitals } = inSeat(scene.duelists, move.target ?? seat)
  const { action, trick, tags = [] } = move
  const colour = 'var(--good)'
  if (action === 'trick') {
    const save = trick && TRICKS[trick].save
    const { fatigue: difficulty } = risksOf(diceOf(move))
    const unknown = save ? 'Against a hidden score' : 'The game master picks the save'
    const note =
      save && vitals
        ? `${percent(trickChance(diceOf(move), vitals.now[save]))} to beat ${SCORE_TITLES[save]} ${vitals.now[save]}`
        : unknown
    const headline = meanOf(difficulty).toFixed(1)
    return (
      <Chart title="Difficulty" headline={headline} bars={difficulty} colour={colour} note={note} />
    )
  }
  const armor = vitals?.armor ?? 0
  const weapon = weaponInHand(sheet.weapon, inSeat(scene.duelists, seat).marks)
  const die = isImpaired(move, before) ? IMPAIRED_DIE : WEAPONS[weapon].die
  const odds = action === 'cast' ? spellOdds(tags, diceOf(move), armor) : strikeOdds(die, armor)
  const fells = vitals ? fellChance(odds, vitals.now, attributeOf(tags)) : 0
  const basis = vitals ? `After Armor ${armor}, unguarded` : 'Before any armor'
  return (
    <Chart
      title="Damage"
      headline={meanOf(odds).toFixed(1)}
      bars={odds}
      colour={colour}
      note={fells ? `${percent(fells)} to fell, unguarded` : basis}
    />
  )
}

/** The exact odds of an aimed action, as things stand. */
export function Forecast({ diceInTurn, ...aim }: PayoffProps & { diceInTurn: number }) {
  const { viewpoint, move } = aim
  const dice = diceOf(move)
  const { fatigue, mishap } = risksOf(dice)
  const free = freeSlots(viewpoint.sheet)
  const collapse = chanceOfAtLeast(risksOf(Math.min(diceInTurn, MAX_MAGIC_DICE)).fatigue, free)
  return (
    <section className={styles.forecast} aria-label="The odds">
      <Payoff {...aim} />
      {dice > 0 && (
        <>
          <Chart
            title="Fatigue"
            headline={meanOf(fatigue).toFixed(1)}
            bars={fatigue}
            colour={collapse ? 'var(--danger)' : 'var(--brass)'}
            note={collapse ? `${percent(collapse)} for 0 HP` : `${free} slots free`}
          />
          <Chart
            title="Mishap"
            headline={percent(chanceOfAtLeast(mishap, 1))}
            bars={banded(mishap)}
            colour="var(--danger)"
            note={dice > 1 ? 'To HP, then WIL' : 'One die is safe'}
          />
        </>
      )}
    </section>
  )
}
