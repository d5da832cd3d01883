import { sumOf } from '../dice.ts'
import type { Resolution, RoundInput } from '../discipline.ts'
import { afterRound, inSeat } from '../skirmish/seats.ts'
import { putOut, seatsInPlay } from '../skirmish/sides.ts'
import { type Clash, settleThrow, type Working, workSpells } from './clash.ts'
import { AT_EASE, type Duel } from './duel.ts'
import type { Happening, Pause } from './events.ts'
import { intentsOf } from './intent.ts'
import { levelOf } from './ladder.ts'
import { healthShare, inComa, isDrained, risksInsanity, strained, tollOf } from './magician.ts'
import { isImprovised, powerOf } from './moves.ts'
import { judgeCasting, throwFudge, VERDICTS } from './rolls.ts'
import type { Move, Rules } from './setup.ts'
import { isExposed, RATTLE_PENALTY, type Spell } from './spells.ts'

const deedOf = (seat: number, { cast, describe }: Move) => ({
  seat,
  spell: cast ?? null,
  ...(describe && { words: describe }),
})

function pause(clash: Clash, seat: number, move: Move, why: Pause) {
  if (why === 'braced') clash.bracing.add(seat)
  if (why === 'begun') {
    clash.exposed.add(seat)
    inSeat(clash.after, seat).begun = move.cast ?? 'described'
  }
  clash.events.push({ type: 'pause', ...deedOf(seat, move), why })
}

function cast(
  clash: Clash,
  rules: Rules,
  seat: number,
  move: Move,
  { spell, target }: { spell: Spell; target: number },
): Working[] {
  const id = move.cast ?? null
  const caster = inSeat(clash.after, seat)
  const power = powerOf(rules, inSeat(clash.before, seat), id, spell.schools)
  const difficulty = levelOf(spell.difficulty)
  const dice = throwFudge(clash.roll)
  const effort = { level: power, fudge: clash.fudging.has(seat) }
  const { verdict, fudged } = judgeCasting(effort, difficulty, sumOf(dice))
  const botched = verdict === 'botched'

  if (isExposed(spell)) clash.exposed.add(seat)
  if (VERDICTS[verdict].strains) caster.sheet = strained(caster.sheet, botched)
  if (botched && rules.wildMagic) caster.edge -= RATTLE_PENALTY
  clash.events.push({
    type: 'cast',
    ...deedOf(seat, move),
    difficulty,
    improvised: isImprovised(caster.sheet, id),
    roll: settleThrow(clash, seat, power, dice, fudged),
    verdict,
    toll: tollOf(caster.sheet),
    ...(botched && risksInsanity(caster.sheet) && { maddened: true }),
  })
  const irresistible = rules.wildMagic && verdict === 'perfect'
  const working = { seat, spell: id, effect: spell.effect, target, power, irresistible }
  return VERDICTS[verdict].works ? [working] : []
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
  duel: Duel,
  moves: readonly (Move | null)[],
  { roll, answers }: RoundInput,
): Resolution<Duel, Happening> {
  const intents = intentsOf(duel, moves, answers)
  if ('prompt' in intents) return { question: intents }

  const clash: Clash = {
    before: duel.duelists,
    after: duel.duelists.map((duelist) => ({ ...duelist, ...AT_EASE })),
    events: [],
    roll,
    bracing: new Set(),
    fudging: new Set(),
    exposed: new Set(),
  }
  const workings: Working[] = []
  for (const [seat, intent] of intents) {
    const move = moves[seat] ?? {}
    if (move.fudge && inSeat(duel.duelists, seat).sheet.fudgePoints > 0) clash.fudging.add(seat)
    if ('pause' in intent) pause(clash, seat, move, intent.pause)
    else workings.push(...cast(clash, duel.rules, seat, move, intent))
  }
  workSpells(clash, workings)
  return { state: conclude(duel, clash), events: clash.events }
}
