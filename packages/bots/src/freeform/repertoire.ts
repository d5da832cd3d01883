import type { Discipline } from '@wandplay/rules'
import {
  type Composition,
  type Duel,
  type Move,
  spellFrom,
  targetsOf,
} from '@wandplay/rules/freeform'

/** The search's own spellbook: mostly what it plays when it may choose from every composition. */
const REPERTOIRE: Composition[] = [
  { name: 'Scorch', words: 'Burn bright', effect: 'wound', strength: 3 },
  { name: 'Brand', words: 'Bear my mark', effect: 'wound', strength: 5, reach: 'touch' },
  { name: 'Dread', words: 'Look behind you', effect: 'wound', strength: 4, form: 'charm' },
  {
    name: 'Cold Hand',
    words: 'Feel the grave',
    effect: 'wound',
    strength: 4,
    reach: 'touch',
    form: 'charm',
  },
  { name: 'Mistletoe', words: 'Root and feed', effect: 'drain', strength: 2, element: 'life' },
  {
    name: 'Night Kiss',
    words: 'Only a sip',
    effect: 'drain',
    strength: 2,
    reach: 'touch',
    form: 'charm',
  },
  { name: 'Smoulder', words: 'Burn slow', effect: 'wound', strength: 3, duration: 'lasting' },
  { name: 'Bastion', words: 'Stand, stone', effect: 'ward', duration: 'lasting' },
  {
    name: 'Still Water',
    words: 'Not a ripple',
    effect: 'ward',
    duration: 'lasting',
    form: 'charm',
  },
  { name: 'Green Sap', words: 'Rise and knit', effect: 'mend', duration: 'lasting' },
]

/** Those of them that the seat can try, each on its first target. */
export const ownMoves = (duel: Duel, seat: number, rules: Discipline): Move[] =>
  REPERTOIRE.map((compose) => ({
    compose,
    target: targetsOf(duel.duelists, seat, spellFrom(compose).effect)[0],
  })).filter((move) => !rules.objection(duel, seat, move))
