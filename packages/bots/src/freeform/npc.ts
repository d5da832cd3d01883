import type { Dice } from '@wandplay/rules'
import {
  CURRENT,
  type Figure,
  type Happening,
  hinders,
  isArea,
  isHostile,
  levelOf,
  type Move,
  PATIENCE,
  powerOf,
  type Scene,
  type Secret,
  SPELLS,
  type Spell,
  spellOf,
  type Traits,
  traitsOf,
} from '@wandplay/rules/freeform'
import { foesOf, inSeat } from '@wandplay/rules/skirmish'
import type { Bot, BotView } from '../bot.ts'
import { ODDSMAKER } from './names.ts'
import { gainOf, type Plan, planOf } from './weigh.ts'

export type View = BotView<Move, Happening, Scene, Secret>

/** What a stranger is expected to cast, by weight. */
const EXPECTED: [Spell, number][] = [
  [SPELLS.firebolt, 0.4],
  [SPELLS.lightning, 0.7],
  [SPELLS.nightmare, 0.7],
  [SPELLS.doubt, 0.2],
  [SPELLS.mirror, 0.25],
  [SPELLS.echo, 0.25],
  [SPELLS.shatter, 0.3],
  [SPELLS.mend, 0.2],
]
const MEMORY = [1.1, 1, 0.8, 0.6, 0.4]
/** A plan worth this many levels less is chosen about a third as often. */
const WHIM = 0.45
const GUESSED_HEALTH = { unhurt: 2, hurt: 0, 'badly hurt': -2, 'near collapse': -3, down: -4 }

/** A veiled foe is taken for a Good magician, as hurt as it looks. */
const sizeUp = ({ traits, condition }: Figure): Traits =>
  traits ?? {
    magic: 1,
    health: GUESSED_HEALTH[condition],
    fullHealth: GUESSED_HEALTH.unhurt,
    wounds: GUESSED_HEALTH.unhurt - GUESSED_HEALTH[condition],
    mana: null,
    willpower: 0,
    agility: 0,
    fudgePoints: 0,
    restrictions: ['words'],
  }

/** What a foe may do next, with chances that lean toward what it did lately. */
function foresee({ scene, rounds }: View, foe: number): { plan: Plan; chance: number }[] {
  const figure = inSeat(scene.duelists, foe)
  const traits = sizeUp(figure)
  const { magic, restrictions } = traits
  const bracing = planOf(null, traits, 0, false)
  if (magic === null || figure.drained || (figure.held && hinders(figure.held, restrictions))) {
    return [{ plan: bracing, chance: 1 }]
  }
  const { begun } = figure
  const lately = MEMORY.flatMap((weight, ago): [Spell | null, number][] => {
    const move = rounds.at(-1 - ago)?.moves[foe]
    if (!move || move.describe) return []
    return [[spellOf(CURRENT, move), ago === 0 && begun ? 5 : weight]]
  })
  const expected = EXPECTED.filter(([spell]) => levelOf(spell.difficulty) <= magic)
  const all = [...expected, ...lately, [null, 0.05] as const].map(([spell, weight]) => ({
    plan: planOf(spell, traits, magic + figure.edge, begun !== null),
    weight,
  }))
  const total = all.reduce((sum, { weight }) => sum + weight, 0)
  return all.map(({ plan, weight }) => ({ plan, chance: weight / total }))
}

/** What a plan gains or loses by what earlier rounds have left, whatever the foe does now. */
function sideEffectsOf({ spell, beginning }: Plan, { ill, idle = 0 }: Figure, foe: Figure): number {
  const effect = spell?.effect
  const attacks = effect && isHostile(effect) && !beginning
  const cures = !effect || effect.kind === 'mend'
  const warded = effect?.kind === 'attack' && !effect.pierces && foe.aid?.kind === effect.form
  return (cures && ill ? ill.rounds : 0) - Number(!attacks && idle >= PATIENCE) - 2 * Number(warded)
}

function draw<T extends { worth: number }>(options: readonly T[], roll: Dice): T {
  const best = Math.max(...options.map(({ worth }) => worth))
  const weights = options.map(({ worth }) => Math.round(1000 * Math.exp((worth - best) / WHIM)))
  let left = roll(weights.reduce((sum, weight) => sum + weight))
  const drawn = weights.findIndex((weight) => {
    left -= weight
    return left <= 0
  })
  return inSeat(options, drawn)
}

/** Weighs every spell against what the weakest foe may do, and draws among the better ones. */
function choose(view: View, roll: Dice): Move {
  const { scene, seat, secret, choices } = view
  const foes = foesOf(scene.duelists, seat)
  const healthOf = (foe: number) => sizeUp(inSeat(scene.duelists, foe)).health
  const weakest = Math.min(...foes.map(healthOf))
  const marks = foes.filter((foe) => healthOf(foe) === weakest)
  const mark = marks[roll(marks.length) - 1]
  if (!secret || mark === undefined) return { brace: true }

  const caster = { ...inSeat(scene.duelists, seat), sheet: secret.sheet }
  const traits = traitsOf(secret.sheet)
  const foreseen = foresee(view, mark)
  const options = choices.map(({ cast }) => {
    const spell = cast ? SPELLS[cast] : null
    const power = spell ? powerOf(scene.rules, caster, spell) : 0
    const mine = planOf(spell, traits, power, caster.begun === cast)
    const struck = spell && isArea(spell.effect) ? foes.length : 1
    const worth = foreseen.reduce(
      (sum, { plan, chance }) => sum + chance * (struck * gainOf(mine, plan) - gainOf(plan, mine)),
      sideEffectsOf(mine, caster, inSeat(scene.duelists, mark)),
    )
    return { cast, mine, worth }
  })

  const { cast, mine } = draw(options, roll)
  // A Fudge point is kept for a real gamble, or for when there may be no later.
  const urgent = mine.strains > 0.3 || traits.health < 0
  const fudge = scene.rules.fudgePoints && traits.fudgePoints > 0 && urgent
  if (!cast) return { brace: true, fudge }
  return { cast, target: isHostile(SPELLS[cast].effect) ? mark : seat, fudge }
}

export const freeformNpc: Bot = {
  id: 'npc',
  discipline: 'freeform',
  ...ODDSMAKER,
  look: {
    face: 'hawk',
    skin: 'golden',
    hair: 'curls',
    hairColour: 'brown',
    beard: 'moustache',
    glasses: 'monocle',
    hat: 'plumed',
    robe: 'rose',
    pattern: 'hoops',
    wand: 'crescent',
  },
  choose,
}
