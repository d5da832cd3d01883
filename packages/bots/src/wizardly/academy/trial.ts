import { RANK_TITLES } from '@wandplay/rules'
import { wizardly } from '@wandplay/rules/wizardly'
import { AT_RANDOM, type Strategy } from '../../bot.ts'
import { markdownTable, percent } from '../../markdown.ts'
import { series } from '../../spar.ts'
import { type AcademyOpponent, botOf, setupAgainst } from './opponent.ts'
import { GUESSER, pupilOf } from './pupils.ts'
import { ACADEMY } from './roster.ts'

/** The share of duels that each kind of pupil wins against this opponent. A draw is half. */
export function trialOf(opponent: AcademyOpponent, duels: number) {
  const terms = { discipline: wizardly, setup: setupAgainst(opponent) }
  const wins = (pupil: Strategy) =>
    series({ ...terms, strategies: [pupil, botOf(opponent)] }, duels).firstSeatWins
  return { counter: wins(pupilOf(opponent.id)), guesser: wins(GUESSER), random: wins(AT_RANDOM) }
}

export const academyTable = (duels: number) =>
  markdownTable(
    ['Opponent', 'Pupil against opponent', 'The counter', 'A guesser', 'Random play'],
    ACADEMY.map((opponent) => [
      opponent.name,
      `${RANK_TITLES[opponent.pupil]}, ${RANK_TITLES[opponent.sheet.rank]}`,
      ...Object.values(trialOf(opponent, duels)).map((share) => percent(share, 0)),
    ]),
  )
