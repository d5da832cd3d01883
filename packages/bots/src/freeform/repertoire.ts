import type { Discipline } from '@wandplay/rules'
import {
  type Composition,
  type Duel,
  type Move,
  spellFrom,
  targetsOf,
} from '@wandplay/rules/freeform'

/** The search's own spellbook: the compositions that it plays most when it may choose from all. */
const REPERTOIRE: Composition[] = [
  { name: 'Brand', words: 'Bear my mark', effect: 'wound', strength: 4, reach: 'touch' },
  { name: 'Dread', words: 'Look behind you', effect: 'wound', strength: 4, form: 'charm' },
]

/** Those of them that the seat can try, each on its first target. */
export const ownMoves = (duel: Duel, seat: number, rules: Discipline): Move[] =>
  REPERTOIRE.map((compose) => ({
    compose,
    target: targetsOf(duel.duelists, seat, spellFrom(compose).effect)[0],
  })).filter((move) => !rules.objection(duel, seat, move))
