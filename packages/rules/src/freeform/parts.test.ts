import { describe, expect, test } from 'vitest'
import { inVersion } from '../discipline.ts'
import { describeIssue, firstIssue } from '../schema.ts'
import { FIRST } from './editions.ts'
import { EVERY_COMPOSITION } from './fixtures/compositions.ts'
import { duelOf, objection, play } from './fixtures/spar.ts'
import { FORMULAS, SPELL_IDS } from './formulas.ts'
import { freeform } from './freeform.ts'
import { levelOf } from './ladder.ts'
import { MAX_KEPT, spellFrom } from './parts.ts'
import { tellSpell } from './tell-effect.ts'

const HIT = [2, 0]
const FOUR = [{ side: 0 }, { side: 1 }, { side: 0 }, { side: 1 }]
const own = (effect, parts = {}) => ({ compose: { effect, ...parts } })
const lasting = (effect, parts) => own(effect, { duration: 'lasting', ...parts })
/** An attack that fails, so that nobody braces or holds back. */
const MISS = ['lightning', -1]

describe('pricing', () => {
  test.each([
    [{ effect: 'wound' }, 'poor'],
    [{ effect: 'wound', reach: 'touch' }, 'poor'],
    [{ effect: 'wound', strength: 5 }, 'superb'],
    [{ effect: 'wound', strength: 5, reach: 'touch' }, 'great'],
    [{ effect: 'wound', strength: 2, duration: 'lasting' }, 'good'],
    [{ effect: 'mend', strength: 2, reach: 'all' }, 'good'],
  ])('%j is %s', (composition, difficulty) => {
    expect(spellFrom(composition).difficulty).toBe(difficulty)
  })

  test('every composition is a move, and is dearer for being stronger, wider or longer', () => {
    const price = (composition) => levelOf(spellFrom(composition).difficulty)
    for (const compose of EVERY_COMPOSITION) {
      expect(freeform.move.parse({ compose })).toEqual({ compose })
      const lesser = EVERY_COMPOSITION.filter(
        ({ effect, strength, reach, duration }) =>
          effect === compose.effect &&
          strength <= compose.strength &&
          (reach === compose.reach || compose.reach === 'all') &&
          (duration === 'brief' || duration === compose.duration),
      )
      expect(price(compose)).toBe(Math.max(...lesser.map(price)))
    }
  })

  test.each(SPELL_IDS)('%s does the same, cast from the list or composed', (cast) => {
    const totals = cast === 'fiend' ? [] : spellFrom(FORMULAS[cast]).effect.form ? [2, ...HIT] : [2]
    const duel = duelOf([{ wounds: 3 }, {}])
    const [listed, composed] = [{ cast }, { compose: FORMULAS[cast] }].map((move) =>
      play(duel, [move, null], totals).state.duelists.map(({ begun, begunParts, ...rest }) => rest),
    )
    expect(composed).toEqual(listed)
  })
})

describe('a composed spell', () => {
  test('is told with its maker’s name and words, in quotes', () => {
    const hail = own('wound', { strength: 3, name: 'Hailstone', words: 'Winter, fall!' })
    expect(play(duelOf(), [hail, null], [1, ...HIT]).told).toEqual([
      '“Winter, fall!” cries Ash.',
      'Ash casts “Hailstone” (Good. A bolt: harm 3) and rolls Superb: it works.',
      'Birch misses the round.',
      '“Hailstone” hits Birch (Magic rolls Legendary, Agility Good): 3 levels lost.',
    ])
  })

  test('takes the penalty for improvising, where there is one', () => {
    const moves = [own('mend', { strength: 2 }), 'mend']
    expect(play(duelOf(), moves, [0, 0]).strain).toEqual([0, 0])
    expect(play(duelOf([{}, {}], { improvisingPenalty: 1 }), moves, [0, 0]).strain).toEqual([1, 0])
  })

  test.each([
    [{}, own('wound', { strength: 5, name: 'Doom' }), 'Doom is Superb, above your Great Magic'],
    [{ formulasOnly: true }, own('ward'), 'only formulas that you know may be cast here'],
    [{ refereed: true }, own('ward'), 'the game master prices spells here, so describe yours'],
    [{}, { ...own('mend'), target: 1 }, 'Mend is cast on yourself or an ally'],
  ])('under %j, %j is refused', (rules, move, why) => {
    expect(objection(duelOf([{}, {}], rules), 0, move)).toBe(why)
  })

  test.each([
    [own('ward', { strength: 3 }), 'this ward cannot have the strength 3; leave it out'],
    [own('mend', { reach: 'touch' }), 'cannot have the reach "touch"; use one of one, all'],
    [own('silence', { duration: 'lasting' }), 'cannot have the duration "lasting"'],
    [own('frost'), '"frost" is not an effect'],
    [own('ward', { name: 'x'.repeat(25) }), 'compose.name: can have at most 24 characters'],
    [own('ward', { words: 'one\ntwo' }), 'cannot hold control characters'],
    [own('ward', { name: 'a\u202eb' }), 'change the direction of text'],
    [{ ...own('ward'), cast: 'gust' }, 'give exactly one of'],
  ])('%j is no move', (move, why) => {
    expect(describeIssue(firstIssue(freeform.move.safeParse(move).error))).toMatch(why)
  })

  test('by touch leaves its caster open, though it fails', () => {
    const touch = own('wound', { strength: 5, reach: 'touch' })
    expect(play(duelOf(), [touch, 'firebolt'], [-1, 0, -2, 0]).wounds).toEqual([2, 0])
    expect(play(duelOf(), ['lightning', 'firebolt'], [-1, 0, -2, 0]).wounds).toEqual([0, 0])
  })

  test('can guard a whole side, and rattle by more than 1', () => {
    const moves = [own('ward', { reach: 'all' }), 'firestorm', null, null]
    expect(play(duelOf(FOUR), moves, [2, 2]).wounds).toEqual([0, 0, 0, 0])
    const { state, told } = play(duelOf(), [own('rattle', { strength: 3 }), null], [2, ...HIT])
    expect(state.duelists[1].edge).toBe(-3)
    expect(told.at(-1)).toMatch('a level lost, −3 Magic next round')
  })

  test('that summons is begun first, and does not finish a listed one', () => {
    const imp = own('summon', { strength: 5 })
    const begun = play(duelOf(), [imp, null], []).state
    expect(play(begun, [imp, 'mirror'], [2, 2, ...HIT]).wounds).toEqual([0, 5])
    expect(play(begun, ['fiend', null], []).state.duelists[0].begun).toBe('fiend')
  })

  test('that summons is finished only by the same parts, whatever it is then called', () => {
    const begun = play(duelOf(), [own('summon'), null], []).state
    const renamed = own('summon', { name: 'Imp', strength: 5 })
    expect(play(begun, [renamed, null], [2, ...HIT]).wounds).toEqual([0, 5])
    const greater = play(begun, [own('summon', { strength: 7 }), null], [])
    expect(greater.told).toContain('Ash begins “Summon”, which needs another round.')
    expect(freeform.scene(greater.state).duelists[0].begunParts.strength).toBe(7)
  })
})

describe('a lasting spell', () => {
  const idly = (state, move = MISS[0], totals = [MISS[1]]) =>
    play(state, [MISS[0], move], [MISS[1], ...totals])
  const burning = play(duelOf(), [lasting('wound', { strength: 2 }), null], [2, ...HIT])

  test('wounds for two more rounds', () => {
    const second = idly(burning.state)
    const third = idly(second.state)
    const rounds = [burning, second, third, idly(third.state)]
    expect(rounds.map(({ wounds }) => wounds[1])).toEqual([2, 3, 4, 4])
  })

  test('that harms is ended by bracing or by Mend', () => {
    const braced = idly(burning.state, 'brace', [])
    expect([braced.wounds[1], braced.state.duelists[1].ill]).toEqual([2, null])
    expect(braced.told).toContain('Birch is rid of the lingering spell.')
    expect(idly(burning.state, 'mend', [0]).wounds[1]).toBe(0)
  })

  test('takes the place of the one before, and does not add to it', () => {
    const again = play(burning.state, [lasting('wound'), null], [2, ...HIT])
    expect([again.wounds[1], idly(again.state).wounds[1]]).toEqual([4, 5])
  })

  test('that wards stops its kind until it is shattered', () => {
    const { state } = play(duelOf(), [null, lasting('ward')], [2])
    expect(play(state, ['firebolt', null], [2]).state.duelists[1].edge).toBe(2)
    expect(play(state, ['nightmare', null], [2, ...HIT]).wounds).toEqual([0, 3])
    const shattered = play(state, ['shatter', null], [2])
    expect([shattered.wounds[1], shattered.state.duelists[1].aid]).toEqual([0, null])
  })

  test('that mends, kindles or rattles goes on at strength 1', () => {
    const duel = duelOf([{ wounds: 3 }, {}])
    const first = play(duel, [lasting('mend'), lasting('kindle', { strength: 2 })], [2, 2])
    const second = play(first.state, [null, null], [])
    expect([first, second].map(({ wounds }) => wounds[0])).toEqual([2, 1])
    expect([first, second].map(({ state }) => state.duelists[1].edge)).toEqual([2, 1])
    const rattled = play(duelOf(), [lasting('rattle', { strength: 2 }), null], [2, ...HIT])
    const later = play(rattled.state, [null, null], [])
    expect([later.wounds[1], later.state.duelists[1].edge]).toEqual([1, -1])
  })
})

test('a spellbook holds twelve spells', () => {
  const book = (length) =>
    freeform.kit.schema.safeParse({ spells: EVERY_COMPOSITION.slice(0, length) })
  expect([book(MAX_KEPT).success, book(MAX_KEPT + 1).success]).toEqual([true, false])
})

describe('version 1', () => {
  const first = inVersion(freeform, 1)

  test('keeps its spells', () => {
    const told = Object.values(FIRST.spells).map(
      (spell) =>
        `${spell.title}, ${spell.difficulty} ${spell.schools.join(' ')}: ${tellSpell(spell)}`,
    )
    expect(told).toEqual([
      'Gust, poor storm: Harm 1, takes a staff',
      'Firebolt, fair fire: Harm 2',
      'Briars, good life: Harm 1, binds hands',
      'Lightning, great storm: Harm 4',
      'Firestorm, great fire storm: Harm 3, to every foe',
      'Doubt, mediocre mind: Harm 1, −1 Magic',
      'Leech, fair mind life: Harm 1, mends you 1',
      'Hush, good mind: Harm 1, silences',
      'Nightmare, good mind: Harm 3',
      'Aegis, poor warding: Stops bolts, for +2 Magic',
      'Calm, poor warding: Stops charms, for +2 Magic',
      'Mirror, mediocre warding: Sends bolts back',
      'Echo, mediocre warding mind: Sends charms back',
      'Shatter, mediocre storm: Harm 2, if it breaks a guard or rite',
      'Kindle, mediocre fire: +2 Magic next round',
      'Mend, fair life: Mends 2 wounds, not strain',
      'Fiend, great summoning: Harm 7, past any guard, in two rounds',
    ])
  })

  test('improvises at −1, composes nothing, and lets a duelist wait', () => {
    const opening = first.start(first.setup.parse({}))
    expect(opening.rules.improvisingPenalty).toBe(1)
    expect(first.objection(opening, 0, own('ward'))).toMatch('version 1')
    const wait = (state) => first.resolve(state, [{ brace: true }, { brace: true }], {}).state
    expect(wait(wait(wait(opening))).duelists).toEqual(opening.duelists)
  })
})
