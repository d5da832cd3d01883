import {
  DUELIST,
  type Duel,
  type Figure,
  freeSlots,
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
  ['fire', 'fast'],
  ['force', 'fast'],
  ['piercing', 'fast'],
]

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
  playouts: 600,
  horizon: 2,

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

  standing({ duelists }, seat) {
    const { out, sheet } = inSeat(duelists, seat)
    if (out) return 0
    const { hp, str, dex, wil } = scoresOf(sheet)
    // A blow past HP may kill outright, so a point of an attribute is worth less than one of HP.
    const life = hp + 0.5 * Math.min(str, dex, wil) + 0.1 * (str + dex + wil)
    return (life / 33) * (0.7 + 0.3 * Math.min(1, freeSlots(sheet) / 7))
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
