import type { Dice } from '../dice.ts'
import type { Resolution, RoundInput } from '../discipline.ts'
import { afterRound, nameAt } from '../skirmish/seats.ts'
import { healthiestSide, seatsInPlay } from '../skirmish/sides.ts'
import { attemptOf, isHeld } from './casting.ts'
import { countFallen, type Duel, type Duelist, duelistAt } from './duel.ts'
import { editionOf, inVersion1 } from './editions.ts'
import { SAVE } from './effects.ts'
import type { Event, Idleness } from './events.ts'
import { land } from './landing.ts'
import { Ledger } from './ledger.ts'
import { rulingOn } from './rulings.ts'
import type { Move } from './sheet.ts'
import { backfire, speak, type Utterance } from './speaking.ts'
import { chargesLeft } from './wand.ts'

type Moves = readonly (Move | null)[]

const UNSAID = { words: '' }

const steadies = (duel: Duel, { attempt }: Utterance) =>
  attempt.is === 'spell' && editionOf(duel).entryOf(attempt.spell).effects.includes('steady')

/** The game master rules on every described incantation before any die is thrown. */
function utterancesOf(duel: Duel, moves: Moves, answers: readonly string[]) {
  const unread = [...answers]
  const utterances: Utterance[] = []
  for (const seat of seatsInPlay(duel.duelists)) {
    const late = !moves[seat] && duel.rules.byHeart === true
    const cast = late ? UNSAID : moves[seat]
    if (!cast || !('words' in cast)) continue
    const attempt = attemptOf(duel, seat, duelistAt(duel, seat), cast)
    if (!attempt) continue
    const ruling = rulingOn(duel, nameAt(duel.duelists, seat), cast, attempt, () => unread.shift())
    if ('question' in ruling) return ruling
    utterances.push({ seat, cast, attempt, ruling, late })
  }
  if (inVersion1(duel)) return utterances
  // A steadying comes first, so that it helps with this round's dice.
  return utterances.sort((one, other) => +steadies(duel, other) - +steadies(duel, one))
}

function idlenessOf(duel: Duel, seat: number, move: Move | null): Idleness {
  if (!move) return 'missed'
  if (isHeld(duel, duelistAt(duel, seat).marks)) return 'wait' in move ? 'hack' : 'held'
  return 'draw' in move ? 'draw' : 'wait' in move ? 'wait' : 'unable'
}

function passRound(ledger: Ledger, seat: number, move: Move | null) {
  if (move && 'draw' in move) {
    const duelist = ledger.after(seat)
    const { held, hands } = duelist
    const stow = move.stow ?? (held.length < hands ? null : held[0])
    duelist.held = [...held.filter((index) => index !== stow), move.draw]
  }
  ledger.tell({ type: 'idle', seat, why: idlenessOf(ledger.duel, seat, move) })
}

/** Hacking cuts this round's webs too (house), so nobody who tries is held for good. */
function hackFree(ledger: Ledger, seat: number, move: Move | null, roll: Dice) {
  const { marks } = ledger.before(seat)
  const after = ledger.after(seat).marks
  const hacks = move !== null && 'wait' in move
  if (hacks && isHeld(ledger.duel, marks)) {
    delete after.ensnared
    delete after.webbed
    delete after.tangled
    ledger.tell({ type: 'freed', seat })
  } else if ('ensnared' in marks && !('ensnared' in after)) {
    if (inVersion1(ledger.duel) && (hacks || roll(30) >= SAVE)) ledger.tell({ type: 'freed', seat })
    else after.ensnared = 0
  }
}

function endRound(ledger: Ledger, seat: number, move: Move | null, roll: Dice) {
  const { marks } = ledger.before(seat)
  const duelist = ledger.after(seat)
  ledger.toll(seat, 'burning', marks.burning)
  ledger.toll(seat, 'poisoned', marks.poisoned)
  hackFree(ledger, seat, move, roll)
  const newer = !inVersion1(ledger.duel)
  if (ledger.steadied.has(seat) && ('thrown' in duelist.marks || (newer && 'thrown' in marks))) {
    delete duelist.marks.thrown
    ledger.tell({ type: 'steadied', seat })
  }
  const most = duelist.maxHp - duelist.sacrifice
  if (newer && duelist.hp > most) ledger.forgoHealing(seat, duelist.hp - most)
  duelist.hp = Math.max(0, Math.min(duelist.hp, most))
  if (duelist.hp === 0) ledger.tell({ type: 'down', seat })
}

const shareLeft = ({ hp, maxHp }: Duelist) => hp / maxHp

/** Nothing more can come of them: no wand of theirs can cast, and no flame or poison is at work. */
const isSpent = ({ out, combatMagic, wands, marks }: Duelist) =>
  out !== null ||
  ((combatMagic <= 0 || wands.every((wand) => chargesLeft(wand) === 0)) &&
    !marks.burning &&
    !marks.poisoned)

/** Dice: each caster's d30 and Xd6 in seat order, then the saves against each spell. */
export function resolveRound(duel: Duel, moves: Moves, input: RoundInput): Resolution<Duel, Event> {
  const { roll, answers } = input
  const utterances = utterancesOf(duel, moves, answers)
  if ('question' in utterances) return utterances

  const ledger = new Ledger(duel)
  const inPlay = seatsInPlay(duel.duelists)
  // Every ward and guard is up before any spell lands.
  const spoken = utterances.map((said) => ({ said, outcome: speak(ledger, said, roll) }))
  for (const seat of inPlay) {
    const turn = spoken.find(({ said }) => said.seat === seat)
    if (!turn) {
      passRound(ledger, seat, moves[seat] ?? null)
      continue
    }
    const { outcome } = turn
    const { cast, ruling } = turn.said
    if (cast.intent)
      ledger.tell({ type: 'ruling', seat, verdict: ruling.verdict, intent: cast.intent })
    if (typeof outcome === 'string') ledger.tell({ type: 'idle', seat, why: outcome })
    else if ('cause' in outcome) backfire(ledger, outcome)
    else land(ledger, outcome, roll)
  }
  for (const seat of inPlay) endRound(ledger, seat, moves[seat] ?? null, roll)

  const { duelists } = countFallen({ ...duel, duelists: ledger.duelists })
  const state = { ...duel, ...afterRound(duel, duelists, shareLeft) }
  if (!state.result && !inVersion1(duel) && duelists.every(isSpent)) {
    state.result = { ...healthiestSide(duelists, shareLeft), by: 'exhaustion' }
  }
  return { state, events: ledger.events }
}
