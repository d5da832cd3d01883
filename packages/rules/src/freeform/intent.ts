import { type Question, REFEREE } from '../discipline.ts'
import { inSeat, nameAt } from '../skirmish/seats.ts'
import { foesOf } from '../skirmish/sides.ts'
import type { Duel } from './duel.ts'
import type { Edition } from './editions.ts'
import type { Pause } from './events.ts'
import { FAIR, FROM_POOR, levelOf, POOR, rungAt, rungName } from './ladder.ts'
import { skillFor } from './magician.ts'
import { barTo, hasBegun, spellOf, targetsOf } from './moves.ts'
import type { Move } from './setup.ts'
import { bolt, charm, type Effect, isArea, type Spell, stops } from './spells.ts'

/** What a move comes to, once a game master has ruled on it. */
type Intent = { spell: Spell; target: number } | { pause: Pause }

/** What a game master may say in place of a difficulty. */
const DEMURRALS: Record<string, Pause> = {
  'Beyond their skill': 'too hard',
  'Needs another round': 'begun',
  Disallow: 'disallowed',
}

/** What a game master may rule that a described spell does. */
const RULED_EFFECTS: Record<string, Effect> = {
  'As described': { kind: 'story' },
  'Agility resists': bolt(0),
  'Willpower resists': charm(0),
  'Bolt 1': bolt(1),
  'Bolt 2': bolt(2),
  'Bolt 4': bolt(4),
  'Bolt 2, every foe': bolt(2, { area: true }),
  'Charm 2': charm(2),
  'Hold for a round': charm(0, { holds: 'everything' }),
  'Stop bolts': stops('bolt'),
  'Stop charms': stops('charm'),
  'Mend 2': { kind: 'mend', levels: 2 },
}

type Ask = (question: Question) => string | undefined

/** Puts a described spell to the game master. Null until both questions have their answers. */
function ruleOn(duel: Duel, seat: number, move: Move, ask: Ask): Spell | Pause | null {
  const { sheet, begun } = inSeat(duel.duelists, seat)
  const schools = move.schools ?? []
  const skill = skillFor(sheet, schools) ?? POOR
  const ordinary = rungAt(Math.min(FAIR, skill))
  const others = FROM_POOR.filter((rung) => rung !== ordinary && levelOf(rung) <= skill)
  const kind = schools.length > 0 ? ` (${schools.join(', ')})` : ''
  const quoted = `“${move.describe}”${kind}`
  const caster = nameAt(duel.duelists, seat)
  const aim =
    move.target === undefined || move.target === seat
      ? ''
      : ` on ${nameAt(duel.duelists, move.target)}`
  const more = begun === 'described' ? ' They were already casting last round.' : ''

  const answer = ask({
    seat: REFEREE,
    prompt: `${caster} casts ${quoted}${aim}. How hard is it?${more}`,
    options: [rungName(ordinary), ...others.map(rungName), ...Object.keys(DEMURRALS)],
  })
  if (answer === undefined) return null
  const difficulty = FROM_POOR.find((rung) => rungName(rung) === answer)
  if (!difficulty) return DEMURRALS[answer] ?? 'disallowed'

  const [first = '', ...rest] = Object.keys(RULED_EFFECTS)
  const prompt = `What does ${quoted} do, if it works?`
  const effect = RULED_EFFECTS[ask({ seat: REFEREE, prompt, options: [first, ...rest] }) ?? '']
  return effect ? { title: 'the spell', difficulty, schools, effect } : null
}

function intentOf(
  edition: Edition,
  duel: Duel,
  seat: number,
  move: Move | null,
  ask: Ask,
): Intent | null {
  if (!move) return { pause: 'missed' }
  if (move.brace) return { pause: 'braced' }
  const caster = inSeat(duel.duelists, seat)
  const priced = spellOf(edition, move)
  // A game master may have turned a dial since the move was locked.
  if (barTo(duel.rules, caster, priced, move.schools)) return { pause: 'too hard' }
  const spell = priced ?? ruleOn(duel, seat, move, ask)
  if (spell === null) return null
  if (typeof spell === 'string') return { pause: spell }
  if (spell.slow && !hasBegun(caster, move)) return { pause: 'begun' }

  const { effect } = spell
  const [usual] = targetsOf(duel.duelists, seat, effect)
  // A spell is aimed before it is ruled on, and a shield or a cure was not meant for the foe.
  const misaimed =
    (effect.kind === 'guard' || effect.kind === 'mend') &&
    foesOf(duel.duelists, seat).some((foe) => foe === move.target)
  const target = isArea(effect) || misaimed ? usual : (move.target ?? usual)
  const there = target !== undefined && duel.duelists[target]?.out === null
  return there ? { spell, target } : { pause: 'no target' }
}

/** What each seat in play means to do, or the next question for the game master. */
export function intentsOf(
  edition: Edition,
  duel: Duel,
  moves: readonly (Move | null)[],
  answers: readonly string[],
): Map<number, Intent> | Question {
  const asked: Question[] = []
  const ask: Ask = (question) => answers[asked.push(question) - 1]
  const intents = new Map<number, Intent>()
  for (const [seat, { out }] of duel.duelists.entries()) {
    if (out) continue
    const intent = intentOf(edition, duel, seat, moves[seat] ?? null, ask)
    if (!intent) return inSeat(asked, asked.length - 1)
    intents.set(seat, intent)
  }
  return intents
}
