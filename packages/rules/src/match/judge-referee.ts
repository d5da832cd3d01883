import { isInPlay, reinforced } from '../bout.ts'
import { describeIssue, firstIssue } from '../schema.ts'
import { type Judgement, notRunning, refuse } from './judge.ts'
import { type Match, roundOf, type Turn } from './match.ts'
import type { Comer, Ruling } from './ruling.ts'
import { canRestart } from './turn.ts'

/** The view that lists them goes out with every one. */
export const MAX_RULINGS = 2000

const invalid = (message: string) => refuse('ruling.invalid', message)

const TOO_MANY = `An encounter can have ${MAX_RULINGS} rulings. End it, and begin another.`

interface RulingRequest {
  /** How many rulings the game master has seen, so that one sent twice is made once. */
  after: number
  ruling: Ruling
}

export function judgeRuling(match: Match, player: string, request: RulingRequest): Judgement {
  const { turn, charter, rulings } = match
  const { after, ruling } = request
  if (charter.referee?.player !== player) return refuse('ruling.not_referee')
  if (JSON.stringify(rulings[after]?.ruling) === JSON.stringify(ruling)) return { repeat: true }
  if (!turn) return notRunning(match)
  if (after !== rulings.length) return refuse('ruling.overtaken')
  if (after >= MAX_RULINGS && ruling.type !== 'conclude') return invalid(TOO_MANY)
  if ('seat' in ruling && ruling.seat >= match.players.length)
    return invalid('There is no such seat.')
  const objection = objectionTo(ruling, match, turn)
  return objection ? invalid(objection) : { input: { type: 'ruling', ruling } }
}

function objectionTo(ruling: Ruling, match: Match, turn: Turn): string | null {
  const { bout, earlier, deciding, thrown } = turn
  const { discipline } = match.charter
  const changesState = ruling.type === 'adjust' || ruling.type === 'disqualify'
  const corrects =
    ruling.type === 'adjust' && ruling.seat === deciding?.seat && ruling.key === deciding.key
  if (changesState && !corrects && discipline.result(bout.state)) {
    const remedy = deciding ? 'Correct the number that decided it' : 'Take the last round back'
    return `The encounter is decided. ${remedy} first.`
  }
  if (ruling.type === 'take-back' && earlier.length === 0) return 'No round is left to take back.'
  if (ruling.type === 'drop-die' && thrown.length === 0) return 'This round has no real die yet.'
  if (ruling.type === 'restart' && !canRestart(turn)) return 'This round has no die or answer yet.'
  if (ruling.type === 'disqualify' && !isInPlay(discipline, bout, ruling.seat)) {
    return 'That duelist is already out.'
  }
  if (ruling.type !== 'adjust') return null
  const dial = discipline.campaign
    .dials(deciding ? deciding.before : bout.state, ruling.seat)
    .find(({ key }) => key === ruling.key)
  if (!dial) return 'That duelist has no such number.'
  const { label, min, max } = dial
  return ruling.value < min || ruling.value > max ? `${label} goes from ${min} to ${max}.` : null
}

/** Each comer's duelist is read as a set-up's would be. */
export function judgeReinforcement(match: Match, player: string, coming: Comer[]): Judgement {
  const { turn, charter, players, rulings } = match
  const { discipline } = charter
  if (charter.referee?.player !== player) return refuse('ruling.not_referee')
  if (!turn) return notRunning(match)
  if (!discipline.reinforce) return invalid('A formal duel is one against one.')
  if (rulings.length >= MAX_RULINGS) return invalid(TOO_MANY)
  // Its moves may be open by now, and its dice half thrown.
  if (turn.question || turn.die !== null) return invalid('Finish the round that has stopped first.')

  const duelists = [...match.setup.duelists, ...coming.map(({ duelist }) => duelist)]
  const { data: setup, error } = discipline.setup.safeParse({ ...match.setup, duelists })
  if (error) return invalid(describeIssue(firstIssue(error)))
  if (discipline.result(reinforced(discipline, turn.bout, setup).state)) {
    return invalid('The encounter is decided. Only a new foe reopens it, if a round is left.')
  }
  const comers = coming.map((comer, nth) => ({
    ...comer,
    duelist: setup.duelists[players.length + nth] ?? comer.duelist,
  }))
  return { input: { type: 'ruling', ruling: { type: 'reinforce', comers } } }
}

interface DiceRequest {
  round: number
  /** How many of the round's dice were typed in before these. */
  after: number
  /** With none, the server rolls the rest of the round. */
  values: number[]
}

export function judgeDice(match: Match, player: string, request: DiceRequest): Judgement {
  const { turn, charter } = match
  const { round, after, values } = request
  if (charter.referee?.player !== player) return refuse('ruling.not_referee')
  if (round < roundOf(match)) return { repeat: true }
  if (!turn) return notRunning(match)
  if (after < turn.thrown.length || !turn.byHand) return { repeat: true }
  if (turn.die === null || round !== roundOf(match) || after !== turn.thrown.length) {
    return invalid('No die is wanted just now.')
  }
  if ((values[0] ?? 1) > turn.die) return invalid(`A d${turn.die} cannot show ${values[0]}.`)
  return { input: { type: 'dice', values } }
}
