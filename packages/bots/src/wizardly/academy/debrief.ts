import { type Exchange, KINDS, type Scene, seer } from '@wandplay/rules/wizardly'
import { type AcademyOpponent, habitualMoves, sightOf } from './opponent.ts'

/** A habit that leaves more moves open than this gives nothing away. */
const TELLING = 3

export interface FoughtDuel {
  opening: Scene
  rounds: readonly { events: readonly Exchange[]; scene: Scene }[]
}

/** How many exchanges the opponent's habit gave away, and how many of those the pupil won. */
export function chancesIn(opponent: AcademyOpponent, { opening, rounds }: FoughtDuel) {
  const chances = rounds.flatMap(({ events }, roundsPlayed) => {
    const before = { ...(rounds[roundsPlayed - 1]?.scene ?? opening), roundsPlayed, result: null }
    const [pupils, first] = events[0]?.plays.map((play) => play?.move) ?? []
    const foresight = pupils && seer(before.duelists) === 1 ? KINDS[pupils] : undefined
    return events.filter(({ plays }, turn) => {
      const sight = sightOf(before, 1, turn > 0 ? (first ?? null) : null, foresight)
      const left = habitualMoves(opponent, sight).length
      // An unopposed move is no chance for anyone.
      return plays[0] && plays[1] && left > 0 && left <= TELLING
    })
  })
  const taken = chances.filter(({ outcome }) => outcome.type === 'success' && outcome.seat === 0)
  return { chances: chances.length, taken: taken.length }
}
