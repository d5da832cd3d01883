import {
  DUELIST,
  type Duel,
  type Figure,
  freeSlots,
  type Mark,
  type Move,
  objectionTo,
  SCORES,
  type Scores,
  type Sheet,
  scoresOf,
  type Tag,
} from '@wandplay/rules/sculpt'
import { inSeat } from '@wandplay/rules/skirmish'
import { type Model, SHARE_IF } from '../search/model.ts'
import type { SculptView } from './npc.ts'

/** The listed choices have one tag at most. These are the blends worth their extra die. */
const BLENDS: Tag[][] = [
  ['fire', 'piercing'],
  ['range', 'piercing'],
  ['range', 'lightning'],
  ['lightning', 'fast'],
  ['force', 'fast'],
  ['piercing', 'fast'],
]

/** What a mark will cost in the coming round, in HP. */
const SETBACKS: Record<Mark, number> = {
  stunned: 2,
  prone: 1.2,
  disarmed: 1.4,
  frozen: 0.3,
  shoved: 0,
  burning: 0.8,
  chilled: 0.6,
}

/** A tome cannot be seen, so a stranger's is taken to be full. */
function sheetOf({ vitals, condition, weapon }: Figure): Sheet {
  if (!vitals) {
    const hp = Math.round(DUELIST.hp * Math.min(1, 2 * (1 - SHARE_IF[condition])))
    return { ...DUELIST, weapon, lost: { ...DUELIST.lost, hp } }
  }
  const { full, now, armor, fatigue, free } = vitals
  const lost = Object.fromEntries(SCORES.map((score) => [score, full[score] - now[score]]))
  const unpacked = { ...DUELIST, ...full, armor, weapon, fatigue, gear: 0, lost: lost as Scores }
  const gear = freeSlots(unpacked) - free
  return gear < 0 ? { ...unpacked, gifted: 0, gear: gear + 2 } : { ...unpacked, gear }
}

export const sculptModel: Model<Duel, Move> = {
  discipline: 'sculpt',
  playouts: 1200,
  horizon: 1,

  guess: ({ scene, seat, secret, round }: SculptView) => ({
    rules: scene.rules,
    round: round - 1,
    result: null,
    duelists: scene.duelists.map((figure, other) => {
      const { vitals, condition, weapon, ...bearing } = figure
      const sheet = other === seat && secret ? secret.sheet : sheetOf(figure)
      return { ...bearing, name: null, veiled: false, sheet }
    }),
  }),

  // The weights are rounded from a fit to who won 3,800 duels between practice opponents.
  standing({ duelists }, seat) {
    const { out, sheet, marks } = inSeat(duelists, seat)
    if (out) return 0
    const { hp, str, dex, wil } = scoresOf(sheet)
    const free = freeSlots(sheet)
    // HP are lost whole when the pack fills, so they count for less as it does.
    const life = hp * Math.min(1, 0.2 + 0.21 * free) + 0.6 * free + 0.1 * str + 0.05 * (dex + wil)
    return marks.reduce((left, mark) => Math.max(left / 2, left - SETBACKS[mark]), life) / 31
  },

  options(duel, seat, rules) {
    const listed = rules.choices(duel, seat) as Move[]
    const { target } = listed.find(({ action }) => action === 'cast') ?? {}
    if (target === undefined) return listed
    const viewpoint = { scene: duel, seat, sheet: inSeat(duel.duelists, seat).sheet }
    const sculpted = BLENDS.map((tags): Move => ({ action: 'cast', target, tags }))
    return [...listed, ...sculpted.filter((move) => !objectionTo(viewpoint, move))]
  },
}
