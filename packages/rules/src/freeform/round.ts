import { sumOf } from '../dice.ts'
import type { Resolution, RoundInput } from '../discipline.ts'
import { afterRound, inSeat } from '../skirmish/seats.ts'
import { putOut, seatsInPlay } from '../skirmish/sides.ts'
import { linger, tollIdling } from './aftermath.ts'
import { type Clash, settleThrow, type Working } from './clash.ts'
import { AT_EASE, type Duel } from './duel.ts'
import type { Edition } from './editions.ts'
import type { Billing, Cast, Happening, Pause } from './events.ts'
import { intentsOf } from './intent.ts'
import { levelOf } from './ladder.ts'
import { healthShare, inComa, isDrained, risksInsanity, strained, tollOf } from './magician.ts'
import { begunBy, isImprovised, powerOf } from './moves.ts'
import { partsOf } from './parts.ts'
import { judgeCasting, throwFudge, VERDICTS } from './rolls.ts'
import type { Move, Rules } from './setup.ts'
import { isExposed, isHostile, RATTLE_PENALTY, type Spell } from './spells.ts'
import { workSpells } from './workings.ts'

const billingOf = ({ cast, compose }: Move): Billing =>
  compose ? { spell: null, own: compose } : { spell: cast ?? null }

function pause(clash: Clash, seat: number, move: Move, why: Pause) {
  const stance = inSeat(clash.stances, seat)
  stance.bracing = why === 'braced'
  if (why === 'begun') {
    stance.exposed = true
    const caster = inSeat(clash.after, seat)
    caster.begun = begunBy(move)
    if (move.compose) caster.begunParts = partsOf(move.compose)
  }
  const words = move.describe && { words: move.describe }
  clash.events.push({ type: 'pause', seat, ...billingOf(move), ...words, why })
}

function cast(
  clash: Clash,
  rules: Rules,
  seat: number,
  move: Move,
  { spell, target }: { spell: Spell; target: number },
): Working | null {
  const { effect } = spell
  const billing = billingOf(move)
  const stance = inSeat(clash.stances, seat)
  const caster = inSeat(clash.after, seat)
  const power = powerOf(rules, inSeat(clash.before, seat), spell)
  const difficulty = levelOf(spell.difficulty)
  const dice = throwFudge(clash.roll)
  const effort = { level: power, fudge: stance.fudging }
  const { verdict, fudged } = judgeCasting(effort, difficulty, sumOf(dice))
  const botched = verdict === 'botched'

  stance.exposed = isExposed(spell)
  stance.attacking = isHostile(effect)
  stance.touching = effect.kind === 'attack' && effect.touch === true
  if (VERDICTS[verdict].strains) caster.sheet = strained(caster.sheet, botched)
  if (botched && rules.wildMagic) caster.edge -= RATTLE_PENALTY
  const event: Cast = {
    type: 'cast',
    seat,
    spell: billing.spell,
    difficulty,
    improvised: isImprovised(caster.sheet, spell),
    roll: settleThrow(clash, seat, power, dice, fudged),
    verdict,
    toll: tollOf(caster.sheet),
  }
  if (billing.own) event.own = billing.own
  if (move.describe) event.words = move.describe
  if (botched && risksInsanity(caster.sheet)) event.maddened = true
  clash.events.push(event)
  const irresistible = rules.wildMagic && verdict === 'perfect'
  return VERDICTS[verdict].works ? { seat, billing, effect, target, power, irresistible } : null
}

/** Comas wait until every spell has worked, so one that fells its own caster still does. */
function conclude(duel: Duel, { before, after, events }: Clash): Duel {
  const standing = seatsInPlay(after)
  const fallen = standing.filter((seat) => inComa(inSeat(after, seat).sheet))
  for (const seat of standing) {
    const drained = isDrained(inSeat(after, seat).sheet) && !isDrained(inSeat(before, seat).sheet)
    if (fallen.includes(seat)) events.push({ type: 'coma', seat })
    else if (drained) events.push({ type: 'drained', seat })
  }
  return afterRound(duel, putOut(after, fallen, 'defeat'), ({ sheet }) => healthShare(sheet))
}

export function resolveRound(
  edition: Edition,
  duel: Duel,
  moves: readonly (Move | null)[],
  { roll, answers }: RoundInput,
): Resolution<Duel, Happening> {
  const intents = intentsOf(edition, duel, moves, answers)
  if ('prompt' in intents) return { question: intents }

  const clash: Clash = {
    edition,
    before: duel.duelists,
    after: duel.duelists.map((duelist) => Object.assign({ ...duelist }, AT_EASE)),
    stances: duel.duelists.map(({ sheet }, seat) => ({
      fudging: moves[seat]?.fudge === true && sheet.fudgePoints > 0,
      bracing: false,
      exposed: false,
      attacking: false,
      touching: false,
      tended: false,
      dispelled: false,
    })),
    events: [],
    roll,
  }
  const workings: Working[] = []
  for (const [seat, intent] of intents) {
    const move = moves[seat] ?? {}
    if ('pause' in intent) {
      pause(clash, seat, move, intent.pause)
      continue
    }
    const working = cast(clash, duel.rules, seat, move, intent)
    if (working) workings.push(working)
  }
  workSpells(clash, workings)
  for (const seat of intents.keys()) {
    linger(clash, seat)
    // A game master has better ways to move a fight along.
    if (!duel.rules.refereed) tollIdling(clash, seat)
  }
  return { state: conclude(duel, clash), events: clash.events }
}
