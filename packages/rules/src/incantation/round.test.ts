import { describe, expect, test } from 'vitest'
import { REFEREE } from '../discipline.ts'
import { describeIssue, firstIssue } from '../schema.ts'
import { AFFINITIES } from './affinities.ts'
import { hit, spar, WAIT, wandOf } from './fixtures/spar.ts'
import { incantation } from './incantation.ts'
import { RACK } from './rack.ts'
import { phraseOf, readWords } from './words.ts'

const pure = (affinity, more = {}) => ({ wands: [wandOf({ [affinity]: 100 }, 8, more)] })
const fiery = pure('fire')
const refusalOf = (schema, input) => describeIssue(firstIssue(schema.safeParse(input).error))

describe('words', () => {
  test('case, spacing and punctuation do not matter', () => {
    for (const words of ['  IGNATIA,  aquest-Diminius!', 'ignatiaaquestdiminius']) {
      expect(readWords(words)).toEqual({ lead: 'fire', second: 'water', aimed: true })
    }
  })

  test('no two spells sound alike', () => {
    for (const lead of AFFINITIES) {
      for (const second of [null, ...AFFINITIES.filter((each) => each !== lead)]) {
        const spell = { lead, second, aimed: false }
        expect(readWords(phraseOf(spell))).toEqual(spell)
      }
    }
  })

  test.each([
    ['Ignatio', 'says “mmph”, but a word is wrong'],
    ['', 'a word is wrong'],
    ['Diminius Ignatia', 'out of order'],
    ['Ignat', 'out of order'],
    ['Memorium Diminius', 'out of order'],
    ['Ignatia Aquest', 'does not bear those words'],
  ])('“%s” is a backfire, and never an error', (words, cause) => {
    const duel = spar([fiery, {}])
    expect(incantation.objection(duel.state, 0, incantation.move.parse({ words }))).toBeNull()
    duel.play([words])
    expect(duel.told).toContain(cause)
    expect(duel.hp()).toEqual([92, 100])
  })

  test.each([
    [true, [], [92, 76]],
    [false, hit(), [100, 52]],
  ])('with the ban %s, a repeat leaves %j', (banRepeats, dice, hp) => {
    const duel = spar([pure('electricity'), {}], { banRepeats })
    duel.play(['Ecsectus Diminius'], hit())
    duel.play(['Ecsectus Diminius'], dice)
    expect(duel.hp()).toEqual(hp)
  })
})

describe('a round', () => {
  test('a 6 casts, a table may move the threshold, and damage is rounded down once', () => {
    const weak = { wands: [wandOf({ electricity: 35, air: 65 }, 1, { potency: 2 })] }
    const duel = spar([weak, {}, {}])
    duel.play(['Ecsectus'], [6, 3, 30, 30])
    expect(duel.hp()).toEqual([100, 99, 99])
    const harsh = spar([fiery, {}], { backfire: 6 })
    harsh.play(['Ignatia'], [6])
    expect(harsh.hp()).toEqual([92, 100])
  })

  test('spells land together, so two duelists can fall at once', () => {
    const duel = spar([0, 1].map(() => ({ ...fiery, hp: 24 })))
    duel.play(['Ignatia Diminius', 'Ignatia Diminius'], [...hit(), ...hit()])
    expect(duel.state.result).toEqual({ winner: null, by: 'defeat' })
  })

  test.each([
    ['athletics', 'Fugodia', 'Ecsectus Diminius', 88],
    ['athletics', 'Fugodia', 'Ecsectus', 76],
    ['earth', 'Terraemotus', 'Ecsectus', 88],
    ['earth', 'Terraemotus', 'Ecsectus Diminius', 76],
  ])('the guard of %s (%s) against %s leaves %i', (affinity, guard, attack, hp) => {
    const duel = spar([pure('electricity'), pure(affinity)])
    duel.play([attack, guard], [...hit(), ...hit(), ...(attack === 'Ecsectus' ? [30] : [])])
    expect(duel.hp()[1]).toBe(hp)
  })

  test('Truth halves Memorium, and lets nothing stick', () => {
    const duel = spar([pure('electricity'), pure('truth')])
    duel.play(['Ecsectus Diminius'], hit())
    duel.play([])
    duel.play(['Memorium', 'Interrogatus'], [...hit(), ...hit()])
    expect([duel.hp()[1], duel.marks()[1]]).toEqual([64, ''])
  })

  test.each([
    ['air', 'Aurelium', [11], [100, 68]],
    ['web', 'Textilia', [9], [100, 68]],
    ['electricity', 'Ecsectus', hit(3, 7), [79, 76]],
    ['obedience', 'Oboedia', hit(3, 7), [79, 76]],
    ['theft', 'Fabricus', hit(), [76, 64]],
  ])('%s hinders its target’s next spell', (affinity, word, dice, hp) => {
    const duel = spar([pure(affinity), fiery])
    duel.play([`${word} Diminius`], hit())
    duel.play([WAIT, 'Ignatia Diminius'], dice)
    expect(duel.hp()).toEqual(hp)
  })

  test.each([
    ['water', 'Aquestria', hit(), 44],
    ['blaspheme', 'Blasphemia', hit(3, 9), 49],
  ])('%s strengthens the next spell', (affinity, word, dice, hp) => {
    const duel = spar([pure(affinity), {}])
    duel.play([`${word} Diminius`], hit())
    duel.play(['Memorium'], dice)
    expect(duel.hp()[1]).toBe(hp)
  })

  test('Blood drains a foe and heals its own side, but not what the forge took', () => {
    const duel = spar([{ ...pure('blood'), damage: 20, sacrifice: 30 }, {}], { banRepeats: false })
    duel.play(['Sanguinus Diminius'], hit())
    expect(duel.hp()).toEqual([54, 76])
    duel.play([{ words: 'Sanguinus Diminius', target: 0 }], hit())
    expect(duel.hp()).toEqual([70, 76])
    expect(duel.told).toContain('Ash heals 16 HP')
    duel.play(['Sanguinus Diminius'], hit())
    expect(duel.told).toContain('Ash has no wound to heal')
  })

  test('a spell at a seat that has left goes wide', () => {
    const duel = spar([fiery, {}, {}])
    duel.state = incantation.withdraw(duel.state, [1], 'resignation')
    duel.play([{ words: 'Ignatia Diminius', target: 1 }], hit())
    expect(duel.told).toContain('its target is gone')
    expect(duel.hp()).toEqual([100, 100, 100])
  })

  test('at the round limit the healthier side wins', () => {
    const duel = spar([{}, {}], { roundLimit: 1 })
    duel.play([WAIT, 'Diminius'])
    expect(duel.state.result).toEqual({ winner: 1, by: 'limit' })
  })
})

describe('once nobody can cast', () => {
  test('the healthier side wins, when the last flame has burnt', () => {
    const duel = spar([fiery, pure('earth')], { charges: 1 })
    duel.play(['Ignatia Diminius', 'Terraemotus Diminius'], [...hit(), ...hit()])
    expect(duel.state.result).toBeNull()
    duel.play([])
    expect(duel.state.result).toEqual({ winner: 0, by: 'exhaustion' })
  })

  test('a charged wand in a pack keeps the duel open', () => {
    const duel = spar([{ hands: 1 }, { combatMagic: 0 }], { charges: 1 })
    duel.play(['Diminius'])
    duel.play([{ draw: 1 }])
    expect(duel.state.result).toBeNull()
    duel.play(['Diminius'])
    expect(duel.state.result).toEqual({ winner: 0, by: 'exhaustion' })
  })
})

describe('what is refused', () => {
  const objectionTo = (duel, move) => incantation.objection(duel.state, 0, move)

  test('a wand of four charges casts four times', () => {
    const duel = spar([pure('fire', { charges: 4 }), {}])
    for (let cast = 0; cast < 4; cast++) {
      expect(objectionTo(duel, { words: 'Diminius' })).toBeNull()
      duel.play(['Diminius'])
    }
    expect(objectionTo(duel, { words: 'Diminius', wand: 0 })).toContain('no charges left')
    expect(incantation.choices(duel.state, 0)).toEqual([WAIT])
  })

  test('a third wand must be drawn first, in place of another', () => {
    const duel = spar([{ wands: [RACK.steam, RACK.storm, RACK.snare] }, {}])
    expect(objectionTo(duel, { words: 'Textilia', wand: 2 })).toContain('not in your hand')
    expect(objectionTo(duel, { words: 'Textilia', wand: 3 })).toContain('is not yours')
    duel.play([{ draw: 2, stow: 1 }])
    expect(duel.state.duelists[0].held).toEqual([0, 2])
  })

  test('casting takes combat magic above 0, and an intent a game master', () => {
    expect(objectionTo(spar([{ combatMagic: 0 }, {}]), { words: 'Diminius' })).toContain('above 0')
    expect(objectionTo(spar([{}, {}]), { words: 'x', intent: 'y' })).toContain('game master')
  })

  test.each([
    [{ fire: 60, water: 30 }, 'the shares must total 100, not 90'],
    [{ ice: 50, water: 50 }, 'given twice'],
    [{ lava: 100 }, 'unknown field "lava"'],
  ])('shares of %j', (shares, cause) => {
    const setup = { duelists: [{ wands: [{ level: 1, shares }] }, {}] }
    expect(refusalOf(incantation.setup, setup)).toContain(cause)
  })

  test.each([{}, { words: 'Diminius', wait: true }, { stow: 0 }])('the move %j', (move) => {
    expect(refusalOf(incantation.move, move)).toContain('a move is one of')
  })
})

describe('secrets', () => {
  const unique = (...properties) => ({
    unique: { name: 'Old Spite', properties: properties.map((property) => ({ property })) },
  })
  const everything = ({ state }) =>
    JSON.stringify([incantation.scene(state), incantation.secret(state, 0, [])])

  test('a wand is seen once used, and an immunity once it is struck', () => {
    const duel = spar([{}, { immunities: ['water', 'web'] }])
    const seen = () => incantation.scene(duel.state).duelists
    expect(seen()).toMatchObject([{ wands: [null, null] }, { immunities: [] }])
    duel.play(['Aquestria Ignat Diminius'], hit(3, 4))
    expect(seen()).toMatchObject([{ wands: [RACK.steam, null] }, { immunities: ['water'] }])
  })

  test('a property is hidden from its holder until it shows itself', () => {
    const duel = spar([pure('electricity', unique('keen', 'piercing')), {}])
    expect(everything(duel)).not.toMatch(/keen|piercing/)
    duel.play(['Ecsectus Diminius'], hit(3, 9))
    expect(everything(duel)).toContain('keen')
    expect(everything(duel) + duel.told).not.toContain('piercing')
  })

  test.each([
    ['steady', [3, ...hit().slice(1)], [50, 76]],
    ['wayward', [8], [42, 100]],
    ['feeble', hit(3, 7), [50, 79]],
    ['vampiric', hit(), [58, 76]],
    ['thirsty', hit(), [48, 76]],
    ['piercing', hit(), [50, 76]],
  ])('a %s wand', (property, dice, hp) => {
    const immunities = property === 'piercing' ? ['fire'] : []
    const duel = spar([{ ...pure('fire', unique(property)), damage: 50 }, { immunities }])
    duel.play(['Ignatia Diminius'], dice)
    expect(duel.hp()).toEqual(hp)
    expect(duel.told).toContain(`proves ${property}`)
  })

  test.each([7, 8])('a Revelation of level %i against a unique wand of level 8', (level) => {
    const lens = { wands: [wandOf({ revelation: 100 }, level)] }
    const duel = spar([pure('fire', unique('possessive')), lens])
    duel.play([WAIT, 'Serpico Diminius'], hit(3, level))
    expect(everything(duel).includes('possessive')).toBe(level === 8)
  })
})

describe('the kit', () => {
  const kit = { wands: ['yoke', 'snare'], immunity: 'air' }
  const admitted = (duelist, entrant) =>
    incantation.admit(incantation.setup.parse({ duelists: [duelist, {}] }), 0, entrant).duelists[0]

  test('a forged wand takes a place of the rack’s, and what the host set stands', () => {
    const [forged] = fiery.wands
    expect(admitted({}, { kit, gear: [forged] })).toMatchObject({
      wands: [forged, RACK.yoke],
      immunities: ['air'],
    })
    const set = { ...fiery, immunities: [] }
    expect(admitted(set, { kit })).toMatchObject(set)
  })

  test('chance fills only what is open, with two different wands', () => {
    expect(incantation.kit.fill({ wands: ['steam'] }, () => 1)).toEqual({
      wands: ['steam', 'storm'],
      immunity: 'air',
    })
  })
})

describe('a game master', () => {
  const table = () => spar([fiery, {}], { refereed: true })
  const unusual = { words: 'Ignatia Maxima Diminius', intent: 'melt the chain' }

  test('is asked only about a described incantation, and before any die', () => {
    expect(table().play(['Ignatia Diminius'], hit())).toBeNull()
    const question = table().play([unusual])
    expect(question).toMatchObject({ seat: REFEREE, prompt: expect.stringContaining('the chain') })
    expect(table().play([unusual], [], ['Effect only']).options).toContain('Burn')
  })

  test('is told who speaks', () => {
    const named = spar([{}, { ...fiery, name: 'Ysolde' }], { refereed: true })
    for (const answers of [[], ['Effect only']]) {
      expect(named.play([{ wait: true }, unusual], [], answers).prompt).toMatch(/^Ysolde says “/)
    }
    expect(table().play([unusual]).prompt).toMatch(/^Seat 1 says “/)
  })

  test.each([
    [['By the book'], [], [92, 100]],
    [['Allow'], hit(), [100, 76]],
    [['Half damage'], hit(), [100, 88]],
    [['Double damage'], hit(), [100, 52]],
    [['Effect only', 'In the story only'], [20], [100, 100]],
    [['Disallow'], [], [100, 100]],
    [['Backfire'], [], [92, 100]],
  ])('rules %j', (answers, dice, hp) => {
    const duel = table()
    duel.play([unusual], dice, answers)
    expect(duel.hp()).toEqual(hp)
  })

  test('can call a backfire on the next incantation, and on that alone', () => {
    const duel = table()
    duel.state = incantation.campaign.turnDial(duel.state, 0, 'backfire', 1)
    duel.play(['Ignatia Diminius'])
    expect(duel.told).toContain('the game master calls it')
    duel.play(['Ignatia Diminius'], hit())
    expect(duel.hp()).toEqual([88, 76])
  })
})
