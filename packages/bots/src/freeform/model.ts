import {
  AT_EASE,
  type Duel,
  type Figure,
  freeform,
  healthOf,
  levelsLeft,
  type Move,
  rungAt,
  type Secret,
  TERRIBLE,
} from '@wandplay/rules/freeform'
import { inSeat } from '@wandplay/rules/skirmish'
import { type Model, SHARE_IF } from '../search/model.ts'
import type { View } from './npc.ts'
import { ownMoves } from './repertoire.ts'

type Sheet = Secret['sheet']

const USUAL = inSeat(freeform.start(freeform.setup.parse({})).duelists, 0).sheet
const FRESH = levelsLeft(healthOf(USUAL))

/** A stranger is taken to know every formula, at their best skill in every school. */
function sheetOf({ traits, condition, drained }: Figure): Sheet {
  const usual: Sheet = drained ? { ...USUAL, mana: 'terrible', manaSpent: 1 } : USUAL
  if (!traits) return { ...usual, wounds: Math.round(FRESH * (1 - SHARE_IF[condition])) }
  const { magic, health, fullHealth, wounds, mana, willpower, agility } = traits
  return {
    ...usual,
    ...(mana !== null && !drained && { mana: rungAt(mana) }),
    magic: magic === null ? 'none' : (rungAt(magic) as Sheet['magic']),
    health: rungAt(fullHealth),
    wounds,
    strain: fullHealth - wounds - health,
    willpower: rungAt(Math.max(TERRIBLE, willpower)),
    agility: rungAt(agility),
    fudgePoints: traits.fudgePoints,
    restrictions: [...traits.restrictions],
  }
}

export const freeformModel: Model<Duel, Move> = {
  discipline: 'freeform',
  playouts: 900,
  horizon: 2,

  guess: ({ scene, seat, secret, round }: View) => ({
    rules: scene.rules,
    round: round - 1,
    result: null,
    duelists: scene.duelists.map((figure, other) => {
      const { traits, condition, drained, ...bearing } = figure
      const sheet = other === seat && secret ? secret.sheet : sheetOf(figure)
      return { ...AT_EASE, ...bearing, name: null, veiled: false, sheet }
    }),
  }),

  standing({ duelists }, seat) {
    const { out, sheet, edge, held, ill, aid } = inSeat(duelists, seat)
    if (out) return 0
    const lasting = (aid?.rounds ?? 0) - (ill?.rounds ?? 0)
    const prospects = 0.3 * (sheet.fudgePoints + edge + lasting) - (held ? 0.7 : 0)
    return (1 + levelsLeft(healthOf(sheet)) + prospects) / (1 + FRESH)
  },

  /** A Fudge point is spent only where it helps, so every move offers one while any is left. */
  options(duel, seat, rules) {
    const fudge = duel.rules.fudgePoints && inSeat(duel.duelists, seat).sheet.fudgePoints > 0
    const moves = [...(rules.choices(duel, seat) as Move[]), ...ownMoves(duel, seat, rules)]
    return moves.map((move) => (fudge ? { ...move, fudge } : move))
  },

  /** An offer of a point that is gone does no harm in a playout. */
  isSound: (duel, seat, move, rules) => !rules.objection(duel, seat, { ...move, fudge: false }),
}
