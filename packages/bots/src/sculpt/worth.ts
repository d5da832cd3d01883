import { sumOf } from '@wandplay/rules'
import {
  type Act,
  actionsOf,
  actsOf,
  attributeOf,
  BURN_DAMAGE,
  chanceOfAtLeast,
  diceInTurn,
  diceOf,
  type Figure,
  fellChance,
  freeSlots,
  IMPAIRED_DIE,
  inBlast,
  isImpaired,
  type Move,
  meanOf,
  nerveAfter,
  type Odds,
  placeAfter,
  rangeFor,
  risksOf,
  type Scores,
  scoresOf,
  spellOdds,
  strikeOdds,
  type Tag,
  TRICKS,
  type Trick,
  trickChance,
  type Viewpoint,
  type Vitals,
  WEAPONS,
  weaponInHand,
} from '@wandplay/rules/sculpt'
import { inSeat } from '@wandplay/rules/skirmish'

// Everything is weighed in points of damage.

const FELLING = 22
const USUAL_DICE = 2

/** How much of the time a foe has lately done each of these. */
export interface Habits {
  guards: number
  retreats: number
  strikes: number
  /** Magic Dice in their usual full-turn spell. */
  dice: number
  /** Spells that a trip would spoil. */
  fullTurns: number
  /** Spells that need the tome. */
  sculpts: number
  attacks: number
}

const AVERAGE: Scores = { hp: 6, str: 11, dex: 11, wil: 11 }

/** A veiled foe is taken to be ordinary. */
const guessAt = ({ vitals, condition }: Figure): Pick<Vitals, 'now' | 'armor' | 'free'> =>
  vitals ?? { now: { ...AVERAGE, hp: condition === 'unhurt' ? AVERAGE.hp : 1 }, armor: 1, free: 5 }

const canBeThrown = (foe: Figure, by: Figure) => placeAfter(foe, 'away', by.place) !== foe.place

function costOf({ sheet }: Viewpoint, move: Move): number {
  const dice = diceInTurn(move)
  const { fatigue } = risksOf(dice)
  const { hp, wil } = scoresOf(sheet)
  const free = freeSlots(sheet)
  const slot = Math.min(3, 1 + hp / (2.5 * Math.max(free, 1)))
  const collapse = dice > 0 ? chanceOfAtLeast(fatigue, free) * (hp + 2) : 0
  const hurt = (value: number) => (value >= hp + wil ? FELLING : Math.min(value, hp + 1))
  const backlash = sumOf(actsOf(move).map((act) => meanOf(risksOf(diceOf(act)).mishap, hurt)))
  return meanOf(fatigue) * slot + collapse + 0.9 * backlash
}

function harmWorth(odds: Odds, foe: Figure, tags: readonly Tag[] = []): number {
  return meanOf(odds) + FELLING * fellChance(odds, guessAt(foe).now, attributeOf(tags))
}

function spellWorth(viewpoint: Viewpoint, move: Act, habits: Habits): number {
  const { scene, seat } = viewpoint
  const { target = seat, tags = [] } = move
  const self = inSeat(scene.duelists, seat)
  const foe = inSeat(scene.duelists, target)
  const { armor, now, free } = guessAt(foe)
  const riders: Partial<Record<Tag, number>> = {
    fire: BURN_DAMAGE * (now.hp < 7 ? 1.6 : 0.9) * (1 - habits.retreats),
    ice: 2.5 * habits.retreats + (foe.place === self.place ? 0 : 3 * habits.strikes),
    lightning: free === 0 ? 0 : free <= 2 ? (now.hp + 2) / (free * free) : 0.9,
    force: canBeThrown(foe, self) ? 3.5 * habits.strikes : 0,
  }
  const open =
    harmWorth(spellOdds(tags, diceOf(move), armor), foe, tags) +
    tags.reduce((sum, tag) => sum + (riders[tag] ?? 0), 0)
  const guarded = habits.guards
    ? harmWorth(spellOdds(tags, diceOf(move), armor, true), foe, tags)
    : 0
  const bystanders = tags.includes('blast') ? inBlast(scene.duelists, seat, target).slice(1) : []
  const crowd = bystanders.reduce(
    (sum, other, nth) =>
      sum + ((scene.duelists[other]?.side === self.side ? -1 : 1) * Math.max(0, 5 - nth)) / 6,
    1,
  )
  const mayEscape =
    canBeThrown(foe, self) && !tags.includes('range') && rangeFor(viewpoint, move) === 'near'
  const lands = mayEscape ? 1 - habits.retreats : 1
  return (open * (1 - habits.guards) + guarded * habits.guards) * crowd * lands
}

/** A trick is worth the attack that it may stop, and more when that attack could be the last. */
function trickWorth(viewpoint: Viewpoint, move: Act, habits: Habits): number {
  const { scene, seat, sheet } = viewpoint
  const { trick = 'stun', target = seat } = move
  const self = inSeat(scene.duelists, seat)
  const foe = inSeat(scene.duelists, target)
  const stopped: Record<Trick, number> = {
    stun: habits.attacks,
    trip: habits.fullTurns,
    disarm: habits.sculpts + habits.strikes / 2,
    freeze: foe.place === self.place ? 0 : habits.strikes,
    shove: canBeThrown(foe, self) ? habits.strikes + Math.min(1, habits.dice) : 0,
  }
  const blow = spellOdds([], USUAL_DICE, sheet.armor)
  const threat =
    meanOf(blow) + habits.sculpts * BURN_DAMAGE + FELLING * fellChance(blow, scoresOf(sheet), 'str')
  const holds = trickChance(diceOf(move), guessAt(foe).now[TRICKS[trick].save])
  return holds * stopped[trick] * threat
}

export function worthOf(viewpoint: Viewpoint, move: Move, habits: Habits): number {
  const { scene, seat, sheet } = viewpoint
  const self = inSeat(scene.duelists, seat)
  const { hp } = scoresOf(sheet)
  // The nearer to falling, the more it matters to act before the foe does.
  const peril = Math.max(0, (7 - hp) / 14)
  const inTime = actionsOf(move) === 1 ? 1 : 1 - peril / 2
  const doused =
    actsOf(move).some(({ step }) => step) && self.marks.includes('burning')
      ? BURN_DAMAGE + FELLING * (hp < BURN_DAMAGE ? 0.3 : 0)
      : 0
  const foeSpell = habits.dice ? 1 + 2.3 * habits.dice : 0

  // A full turn comes too late to guard against or hinder about half of what a quick one would.
  const early = move.second ? 0.5 : 1

  function deedWorth(act: Act, first?: Act): number {
    const isFar = () => rangeFor(viewpoint, act, first) === 'far'
    switch (act.action) {
      case 'cast':
        return spellWorth(viewpoint, act, habits)
      case 'strike': {
        const foe = inSeat(scene.duelists, act.target ?? seat)
        const { die } = WEAPONS[weaponInHand(sheet.weapon, self.marks)]
        const odds = strikeOdds(isImpaired(act, first) ? IMPAIRED_DIE : die, guessAt(foe).armor)
        return harmWorth(odds, foe)
      }
      case 'trick':
        return trickWorth(viewpoint, act, habits) * early
      case 'guard':
        return (foeSpell / 2) * early
      case 'step':
        if (act.step === 'closer') return (isFar() ? 1 : 1.5) * (first ? 0.1 : 1)
        return isFar() ? foeSpell * 0.8 * early : 0
      case 'wait':
        return -1
    }
  }
  const deeds = deedWorth(move) + (move.second ? deedWorth(move.second, move) : 0)
  return deeds * inTime + doused - costOf(viewpoint, move) - nerveAfter(scene, seat, move).damage
}
