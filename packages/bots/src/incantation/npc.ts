import { type Dice, pick, sumOf } from '@wandplay/rules'
import {
  attemptOf,
  type Cast,
  type Caster,
  chargesLeft,
  EFFECTS,
  type Effect,
  type Event,
  type Move,
  oddsOf,
  readyWands,
  type Scene,
} from '@wandplay/rules/incantation'
import { foesOf } from '@wandplay/rules/skirmish'
import type { Bot, BotView } from '../bot.ts'
import { WANDWRIGHT } from './names.ts'

export type View = BotView<Move, Event, Scene, Caster>

/** What each effect is worth, as a share of its spell's damage. Guards depend on the foe. */
const WORTH: Partial<Record<Effect, number>> = {
  throw: 0.33,
  shock: 0.2,
  burn: 0.3,
  drench: 0.28,
  inspire: 0.22,
  drain: 0.2,
  dominate: 0.8,
  tame: 0.2,
  reveal: 0.08,
  trap: 0.2,
  tangle: 0.25,
  web: 0.8,
  ensnare: 0.8,
}

/** What a ward saves when it stops a spell of the rack. */
const USUAL_BLOW = 12

type Reading = ReturnType<typeof readingOf>

/** What each guard and ward would have saved against the foes' last few spells. */
function readingOf({ rounds, scene, seat }: View) {
  const foes = foesOf(scene.duelists, seat)
  const casts = rounds
    .slice(-3)
    .flatMap(({ events }) => events.filter((event) => event.type === 'cast'))
    .filter((cast) => foes.includes(cast.seat))
  const share = (count: number, guess: number) => (count + guess) / (casts.length + 1)
  const aimed = share(casts.filter(({ spell }) => spell.aimed).length, 0.7)
  const recalled = share(casts.filter((cast) => cast.recalled).length, 0.1)
  const guards = { leap: 0.42 * aimed, wall: 0.42 * (1 - aimed), dispel: 0.18 + 0.42 * recalled }
  const blow = USUAL_BLOW * share(casts.filter(({ spell }) => spell.second).length, 0.7)
  return {
    worth: { ...WORTH, ...guards },
    threat: { aimed: blow * aimed, area: blow * (1 - aimed) },
  }
}

function worthOf(
  { scene, seat }: View,
  self: Caster,
  cast: Cast,
  { worth, threat }: Reading,
): number {
  const attempt = attemptOf(scene, seat, self, cast)
  if (attempt?.is !== 'spell') return Number.NEGATIVE_INFINITY
  const { aimed } = attempt.spell
  const { chance, blows, effects, wards } = oddsOf(scene, seat, self, attempt)
  const sum = (some: readonly Effect[]) => sumOf(some.map((each) => worth[each] ?? 0))
  const own = sum(effects.filter((each) => EFFECTS[each].on === 'caster'))

  let value = aimed ? -(self.marks.trapped ?? 0) : 0
  if (wards) value += aimed ? threat.aimed : threat.area
  for (const { seat: other, typical, least, fates, save } of blows) {
    const { side, health } = scene.duelists[other] ?? {}
    const friend = side === scene.duelists[seat]?.side
    const sticks = fates.flatMap(({ effect, stoppedBy }) => (stoppedBy ? [] : effect))
    const hp = health?.hp ?? Number.POSITIVE_INFINITY
    const finishing = least >= hp ? 100 : typical >= hp ? 20 : 0
    // Among equal foes, the weakest is the one to wear down.
    const pressed = health ? typical * 0.1 * (1 - hp / health.maxHp) : 0
    const harm = typical * (1 + sum(sticks) * (save ? 0.5 : 1)) + finishing + pressed
    value += friend ? -harm : harm + typical * own
  }
  return chance * value
}

export const castsIn = ({ choices }: View) => choices.filter((move) => 'words' in move)

function drawCharged({ choices }: View, self: Caster): Move | undefined {
  const ready = readyWands(self).map(({ index }) => index)
  const stow = self.held.find((index) => !ready.includes(index))
  const move = choices
    .filter((each) => 'draw' in each)
    .find(({ draw }) => self.wands[draw] && chargesLeft(self.wands[draw]) !== 0)
  return move && stow !== undefined ? { ...move, stow } : move
}

export const incantationNpc: Bot = {
  id: 'npc',
  discipline: 'incantation',
  ...WANDWRIGHT,
  look: {
    face: 'elfin',
    skin: 'tan',
    hair: 'bun',
    hairColour: 'ginger',
    beard: 'none',
    glasses: 'spectacles',
    hat: 'toadstool',
    robe: 'umber',
    pattern: 'patches',
    wand: 'twig',
  },

  choose(view: View, roll: Dice): Move {
    const { secret: self, scene, seat } = view
    if (!self) return pick(view.choices, roll)
    const reading = readingOf(view)
    const scored = castsIn(view).flatMap(({ words }) => {
      // A little noise, so that it cannot be read at a glance.
      const whim = 1 + roll(30) / 100
      return foesOf(scene.duelists, seat).map((target) => {
        const cast = { words, target }
        return { cast, score: whim * worthOf(view, self, cast, reading) }
      })
    })
    const [best] = scored.sort((one, other) => other.score - one.score)
    return best?.cast ?? drawCharged(view, self) ?? { wait: true }
  },
}
