import { type Dice, pick } from '@wandplay/rules'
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
  dominate: 0.33,
  tame: 0.2,
  reveal: 0.08,
  trap: 0.2,
  web: 0.25,
  ensnare: 0.4,
}

/** What each guard would have saved against the foes' last few spells. */
function guardWorth({ rounds, scene, seat }: View): Partial<Record<Effect, number>> {
  const foes = foesOf(scene.duelists, seat)
  const casts = rounds
    .slice(-3)
    .flatMap(({ events }) => events.filter((event) => event.type === 'cast'))
    .filter((cast) => foes.includes(cast.seat))
  const share = (count: number, guess: number) => (count + guess) / (casts.length + 1)
  const aimed = share(casts.filter(({ spell }) => spell.aimed).length, 0.7)
  const recalled = share(casts.filter((cast) => cast.recalled).length, 0.1)
  return { leap: 0.42 * aimed, wall: 0.42 * (1 - aimed), dispel: 0.18 + 0.42 * recalled }
}

function worthOf({ scene, seat }: View, self: Caster, cast: Cast, worth: typeof WORTH): number {
  const attempt = attemptOf(scene, seat, self, cast)
  if (attempt?.is !== 'spell') return Number.NEGATIVE_INFINITY
  const { lead, aimed } = attempt.spell
  const { chance, blows, effects } = oddsOf(scene, seat, self, attempt)
  const sum = (on: string) =>
    effects.reduce((all, each) => all + (EFFECTS[each].on === on ? (worth[each] ?? 0) : 0), 0)

  let value = aimed ? -(self.marks.trapped ?? 0) : 0
  for (const { seat: other, typical, least, immune } of blows) {
    const { side, health } = scene.duelists[other] ?? {}
    const friend = side === scene.duelists[seat]?.side
    const sticks = lead && immune.includes(lead) ? 0 : aimed ? 1 : 0.5
    const hp = health?.hp ?? Number.POSITIVE_INFINITY
    const finishing = least >= hp ? 100 : typical >= hp ? 20 : 0
    // Among equal foes, the weakest is the one to wear down.
    const pressed = health ? typical * 0.1 * (1 - hp / health.maxHp) : 0
    const harm = typical * (1 + sticks * sum('targets')) + finishing + pressed
    value += friend ? -harm : harm + typical * sum('caster')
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
    const worth = { ...WORTH, ...guardWorth(view) }
    const scored = castsIn(view).flatMap(({ words }) => {
      // A little noise, so that its guards cannot be read.
      const whim = 1 + roll(10) / 100
      return foesOf(scene.duelists, seat).map((target) => {
        const cast = { words, target }
        return { cast, score: whim * worthOf(view, self, cast, worth) }
      })
    })
    const [best] = scored.sort((one, other) => other.score - one.score)
    return best?.cast ?? drawCharged(view, self) ?? { wait: true }
  },
}
