import { signed } from '../signed.ts'
import { COMPETITION_TITLES, REPEAT_PRESTIGE } from './competition.ts'
import { bySeat, other, type Pair, SEATS } from './duel.ts'
import type { Exchange, Toll } from './exchange.ts'
import type { Initiative } from './initiative.ts'
import { MOVE_TITLES, type Move } from './moves.ts'
import type { Play } from './play.ts'
import { STROKE_PRESTIGE, STROKES } from './strokes.ts'

const OVERCOMES: Record<Move, (beaten: string) => string> = {
  dodge: (beaten) => `slips past ${beaten}`,
  feint: (beaten) => `outwits ${beaten}`,
  parry: (beaten) => `turns ${beaten} aside`,
  flick: (beaten) => `darts through ${beaten}`,
  lunge: (beaten) => `drives through ${beaten}`,
  swish: (beaten) => `sweeps ${beaten} away`,
}

export const FUMBLED_BECAUSE = {
  attack: 'a Feint must be followed by an attack',
  defence: 'a Lunge must be followed by a defence',
  recover: 'only a Dodge recovers a fallen wand',
}

/** Explains an exchange: what went wrong, who was faster, what succeeded and what it cost. */
export function narrate(exchange: Exchange, seatNames: readonly string[]): string[] {
  const names = bySeat((seat) => seatNames[seat] ?? `Seat ${seat}`)
  const { plays, outcome } = exchange
  const raced = outcome.type === 'success' && outcome.by === 'initiative'
  return [
    ...SEATS.flatMap((seat) => tellFumble(plays[seat], names[seat])),
    ...(raced ? [tellInitiative(outcome.initiative, names)] : []),
    ...tellOutcome(exchange, names),
    ...SEATS.flatMap((seat) => tellAftermath(plays[seat], names[seat])),
  ]
}

function tellFumble(play: Play | null, name: string): string[] {
  if (!play?.fumble) return []
  if (play.fumble === 'missed' || !play.move) return [`${name} lets the round go by.`]
  return [`${name} fumbles ${MOVE_TITLES[play.move]}: ${FUMBLED_BECAUSE[play.fumble]}.`]
}

function tellInitiative({ winner, by, throws, modifiers }: Initiative, names: Pair<string>) {
  if (by === 'expert') return `${names[winner]} wins initiative by rank, with no roll.`
  const scores = throws.map((dice) =>
    [winner, other(winner)]
      .map((seat) => `${dice[seat]}${modifiers[seat] ? signed(modifiers[seat]) : ''}`)
      .join(' to '),
  )
  const tieBreak = by === 'skilled' ? ', as a Skilled duelist wins ties' : ''
  return `${names[winner]} wins initiative, ${scores.join(', then ')}${tieBreak}.`
}

function tellOutcome({ plays, outcome, tolls }: Exchange, names: Pair<string>): string[] {
  const moves = bySeat((seat) => {
    const play = plays[seat]
    return play?.move && !play.fumble ? `${names[seat]}’s ${MOVE_TITLES[play.move]}` : null
  })
  if (outcome.type === 'idle') {
    return moves.flatMap((move) => (move ? [`${move} meets nothing, and has no effect.`] : []))
  }
  if (outcome.type === 'nil') {
    const cause = moves[0] ? `${moves[0]} and ${moves[1]} cancel out` : 'Two fumbles are a Nil'
    return [`${cause}: ${signed(tolls[0].prestige)} Prestige each.`]
  }
  const loser = other(outcome.seat)
  const beaten = moves[loser]
  const alone = outcome.by === 'unopposed' ? 'lands unopposed' : 'succeeds against the fumble'
  const costs = [loser, outcome.seat].flatMap((seat) => tellToll(tolls[seat], names[seat]))
  const deed = beaten ? OVERCOMES[outcome.move](beaten) : alone
  return [`${moves[outcome.seat]} ${deed}: ${costs.join('; ')}.`]
}

function tellToll({ damage, prestige, initiative, disarmed }: Toll, name: string): string[] {
  const parts = [
    damage && `${signed(-damage)} HP`,
    prestige && `${signed(prestige)} Prestige`,
    initiative && `${signed(initiative)} initiative next round`,
    disarmed && 'disarmed',
  ].filter(Boolean)
  return parts.length ? [`${name} ${parts.join(', ')}`] : []
}

function tellAftermath(play: Play | null, name: string): string[] {
  if (!play?.move) return []
  const repeat = `${name} repeats ${MOVE_TITLES[play.move]}: ${signed(REPEAT_PRESTIGE)} Prestige`
  const lines = play.penalties.map((rule) => `${repeat} by the ${COMPETITION_TITLES[rule]} rule.`)
  if (play.stroke?.complete) {
    const { title } = STROKES[play.stroke.stroke]
    lines.unshift(`${name} completes the ${title}: ${signed(STROKE_PRESTIGE)} Prestige.`)
  }
  if (play.recovers) lines.unshift(`${name} recovers the wand.`)
  return lines
}
