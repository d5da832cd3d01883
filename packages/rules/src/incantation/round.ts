import type { Dice } from '../dice.ts'
import type { Resolution, RoundInput } from '../discipline.ts'
import { afterRound, nameAt } from '../skirmish/seats.ts'
import { seatsInPlay } from '../skirmish/sides.ts'
import { attemptOf } from './casting.ts'
import { countFallen, type Duel, duelistAt } from './duel.ts'
import { SAVE } from './effects.ts'
import type { Event } from './events.ts'
import { land } from './landing.ts'
import { Ledger } from './ledger.ts'
import { rulingOn } from './rulings.ts'
import type { Move } from './sheet.ts'
import { backfire, speak, type Utterance } from './speaking.ts'

type Moves = readonly (Move | null)[]

/** The game master rules on every described incantation before any die is thrown. */
function utterancesOf(duel: Duel, moves: Moves, answers: readonly string[]) {
  const unread = [...answers]
  const utterances: Utterance[] = []
  for (const seat of seatsInPlay(duel.duelists)) {
    const cast = moves[seat]
    if (!cast || !('words' in cast)) continue
    const attempt = attemptOf(duel, seat, duelistAt(duel, seat), cast)
    if (!attempt) continue
    const ruling = rulingOn(nameAt(duel.duelists, seat), cast, attempt, () => unread.shift())
    if ('question' in ruling) return ruling
    utterances.push({ seat, cast, attempt, ruling })
  }
  return utterances
}

function passRound(ledger: Ledger, seat: number, move: Move | null) {
  if (move && 'draw' in move) {
    const duelist = ledger.after(seat)
    const { held, hands } = duelist
    const stow = move.stow ?? (held.length < hands ? null : held[0])
    duelist.held = [...held.filter((index) => index !== stow), move.draw]
  }
  const why = !move ? 'missed' : 'draw' in move ? 'draw' : 'wait' in move ? 'wait' : 'unable'
  ledger.tell({ type: 'idle', seat, why })
}

function endRound(ledger: Ledger, seat: number, move: Move | null, roll: Dice) {
  const { marks } = ledger.before(seat)
  const duelist = ledger.after(seat)
  ledger.toll(seat, 'burning', marks.burning)
  ledger.toll(seat, 'poisoned', marks.poisoned)
  if ('ensnared' in marks && !('ensnared' in duelist.marks)) {
    if ((move && 'wait' in move) || roll(30) >= SAVE) ledger.tell({ type: 'freed', seat })
    else duelist.marks.ensnared = 0
  }
  if (ledger.steadied.has(seat) && 'thrown' in duelist.marks) {
    delete duelist.marks.thrown
    ledger.tell({ type: 'steadied', seat })
  }
  duelist.hp = Math.max(0, Math.min(duelist.hp, duelist.maxHp - duelist.sacrifice))
  if (duelist.hp === 0) ledger.tell({ type: 'down', seat })
}

/** Dice: each caster's d30 and Xd6 in seat order, then saves against each spell, then snares. */
export function resolveRound(duel: Duel, moves: Moves, input: RoundInput): Resolution<Duel, Event> {
  const { roll, answers } = input
  const utterances = utterancesOf(duel, moves, answers)
  if ('question' in utterances) return utterances

  const ledger = new Ledger(duel)
  const inPlay = seatsInPlay(duel.duelists)
  // Every guard is up before any spell lands.
  const spoken = utterances.map((each) => ({ ...each, outcome: speak(ledger, each, roll) }))
  for (const seat of inPlay) {
    const said = spoken.find((each) => each.seat === seat)
    if (!said) {
      passRound(ledger, seat, moves[seat] ?? null)
      continue
    }
    const { cast, ruling, outcome } = said
    if (cast.intent)
      ledger.tell({ type: 'ruling', seat, verdict: ruling.verdict, intent: cast.intent })
    if (typeof outcome === 'string') ledger.tell({ type: 'idle', seat, why: outcome })
    else if ('cause' in outcome) backfire(ledger, outcome)
    else land(ledger, outcome, roll)
  }
  for (const seat of inPlay) endRound(ledger, seat, moves[seat] ?? null, roll)

  const { duelists } = countFallen({ ...duel, duelists: ledger.duelists })
  const state = afterRound(duel, duelists, ({ hp, maxHp }) => hp / maxHp)
  return { state, events: ledger.events }
}
