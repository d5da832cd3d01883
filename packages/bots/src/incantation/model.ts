import { type Dice, pick } from '@wandplay/rules'
import {
  AFFINITIES,
  attemptOf,
  type Caster,
  DEFAULT_HP,
  type Duel,
  type Duelist,
  dominantOf,
  duelistAt,
  editionOf,
  inVersion1,
  type Mark,
  type Move,
  RACK,
  RACK_LEVEL,
  type Spell,
  shareOf,
  type Wand,
} from '@wandplay/rules/incantation'
import { foesOf, inSeat } from '@wandplay/rules/skirmish'
import { type Model, SHARE_IF } from '../search/model.ts'
import type { View } from './npc.ts'

const FOES_WEIGHED = 3
const ROUNDS_READ = 8
/** Against each spell that a foe has cast, this many guesses assume no habit at all. */
const OPEN_MINDS = 2
/** The HP that a spell is worth while it is still to be cast. */
const UNSPOKEN = 0.5
/** The scene does not say how much a mark will hurt. */
const USUAL_TOLL = 4
/** The HP that a mark is about to cost its bearer. */
const BURDENS: Record<Mark, number> = {
  thrown: 3.5,
  blinded: 3.5,
  dazed: 2.5,
  tangled: 3,
  webbed: 11,
  ensnared: 11,
  shocked: 2.5,
  shrunk: 2.5,
  inspired: -2.5,
  burning: USUAL_TOLL,
  poisoned: USUAL_TOLL,
  drenched: 3,
  dominated: 8,
  exposed: 1.5,
  trapped: 2,
}

const spellsIn = ({ events }: View['rounds'][number], seat: number) =>
  events.flatMap((event) => (event.type === 'cast' && event.seat === seat ? event.spell : []))

function guessWands(seen: readonly (Wand | null)[], roll: Dice) {
  const wands: Wand[] = []
  for (const wand of seen) {
    const taken = [...seen, ...wands].map((each) => each && dominantOf(each))
    const others = Object.values(RACK).filter((each) => !taken.includes(dominantOf(each)))
    wands.push(wand ?? pick(others.length > 0 ? others : Object.values(RACK), roll))
  }
  return wands
}

/** A wand not yet seen is any of the rack's, and an immunity not yet met is any at all. */
function casterOf({ scene, rounds }: View, seat: number, roll: Dice): Caster {
  const { health, condition, kind, humanoid, marks, ...figure } = inSeat(scene.duelists, seat)
  const castsIn = (round: View['rounds'][number]) => spellsIn(round, seat)
  const spells = rounds.flatMap(castsIn)
  const wands = guessWands(figure.wands, roll)
  const spell = spells.at(-1)
  const wand = wands.findIndex((each) => spell?.lead && shareOf(each, spell.lead))
  const maxHp = health?.maxHp ?? DEFAULT_HP
  return {
    level: RACK_LEVEL,
    hp: health?.hp ?? Math.round(maxHp * SHARE_IF[condition]),
    maxHp,
    sacrifice: 0,
    combatMagic: 1,
    amityMagic: 1,
    kind,
    humanoid: humanoid ?? true,
    hands: wands.length,
    immunities: figure.immunities.length > 0 ? figure.immunities : [pick(AFFINITIES, roll)],
    wands,
    held: [...wands.keys()],
    marks: Object.fromEntries(marks.map((mark) => [mark, USUAL_TOLL])),
    used: spells.map((each) => editionOf(scene).entryOf(each).phrase),
    masters: marks.includes('dominated') && !inVersion1(scene) ? foesOf(scene.duelists, seat) : [],
    memories: spell ? [{ kind: 'wizard', spell, wand: Math.max(0, wand) }] : [],
    resting: (inVersion1(scene) && rounds.slice(-1).flatMap(castsIn)[0]?.lead) || null,
  }
}

/** The two things about a spell that a foe must guess. */
const mannerOf = ({ second, aimed }: Spell) => 2 * Number(second === null) + Number(aimed)

/** Nobody may repeat a spell, so a habit shows in the manner of their spells. Null is no habit. */
function guessManner({ rounds }: View, seat: number, roll: Dice) {
  const spells = rounds.slice(-ROUNDS_READ).flatMap((round) => spellsIn(round, seat))
  const spell = spells[roll(spells.length + OPEN_MINDS) - 1]
  return spell ? mannerOf(spell) : null
}

function isInManner(duel: Guess, seat: number, move: Move) {
  const attempt = 'words' in move && attemptOf(duel, seat, duelistAt(duel, seat), move)
  return attempt && attempt.is === 'spell' && mannerOf(attempt.spell) === duel.manners[seat]
}

type Guess = Duel & { manners: (number | null)[] }

export const incantationModel: Model<Guess, Move> = {
  discipline: 'incantation',
  playouts: 1200,
  horizon: 1,

  guess(view: View, roll) {
    const { scene, seat, secret, round } = view
    const duelists = scene.duelists.map(
      ({ side, out, immunities }, other): Duelist => ({
        ...(other === seat && secret ? secret : casterOf(view, other, roll)),
        side,
        out,
        name: null,
        veiled: false,
        seen: [],
        known: immunities,
        rationed: [],
        doomed: false,
      }),
    )
    const manners = duelists.map((_, other) =>
      other === seat ? null : guessManner(view, other, roll),
    )
    return { ...scene, round: round - 1, duelists, result: null, manners }
  },

  standing(duel, seat) {
    const { out, hp, marks, used } = duelistAt(duel, seat)
    let left = hp - UNSPOKEN * used.length
    for (const mark in marks) left -= BURDENS[mark as Mark]
    return out ? 0 : (Math.max(0, left) + 10) / (DEFAULT_HP + 10)
  },

  /** The listed choices aim only at the first foe. */
  options(duel, seat, rules) {
    const targets = foesOf(duel.duelists, seat).slice(0, FOES_WEIGHED)
    const moves = rules.choices(duel, seat) as Move[]
    const usual =
      duel.manners[seat] === null ? [] : moves.filter((move) => isInManner(duel, seat, move))
    return (usual.length > 0 ? usual : moves).flatMap((move): Move[] =>
      'words' in move && move.target !== seat
        ? targets.map((target) => ({ ...move, target }))
        : [move],
    )
  },

  /** The rules let a repeat be spoken, and backfire. */
  isSound: (duel, seat, move, rules) =>
    !rules.objection(duel, seat, move) &&
    (!('words' in move) || attemptOf(duel, seat, duelistAt(duel, seat), move)?.is === 'spell'),
}
