import { describe, expect, test } from 'vitest'
import { hit, spar, WAIT, wandOf } from './fixtures/spar.ts'
import { incantation } from './incantation.ts'
import { RACK } from './rack.ts'
import { wandName } from './wand.ts'

const holding = (shares, level?) => ({ wands: [wandOf(shares, level)] })
const FAILED = 1

describe('words and shares', () => {
  test.each([
    ['Ignatia Aquest', 'Aquestria Ignat', 'Scalding Steam'],
    ['Aquestria Ignat', 'Ignatia Aquest', 'Scalding Steam'],
    ['Aquestria Ignat Diminius', 'Ignatia Aquest Diminius', 'Jet of Steam'],
  ])('%s is the one spell that %s is, so the second is a repeat', (words, again, name) => {
    const duel = spar([holding({ fire: 50, water: 50 }), {}])
    duel.play([words], hit())
    expect(duel.told).toContain(name)
    expect(duel.hp()).toEqual([100, 76])
    expect(duel.choices(0)).not.toContain(again)
    duel.play([again])
    expect(duel.told).toContain('already been cast')
  })

  test('30% Truth and 70% Athletics tortures, or steadies all who lost their balance', () => {
    const duel = spar([holding({ truth: 30, athletics: 70 }), holding({ air: 100 }), {}])
    duel.play(['Interrogatus Fuja'], hit())
    expect(duel.told).toContain('Torture')
    duel.play(['Fugodia Roga', { words: 'Aurelium Diminius', target: 2 }], [20, ...hit()])
    expect(duel.told).toContain('Cedar is steadied')
    expect([duel.hp(), duel.marks()]).toEqual([
      [100, 88, 64],
      ['', '', ''],
    ])
  })

  test('with Diminius it steadies one, in time for their spell, and hurts nobody', () => {
    const thrower = holding({ air: 100 })
    const duel = spar([holding({ fire: 100 }), thrower, holding({ truth: 30, athletics: 70 })])
    duel.play([WAIT, { words: 'Aurelium Diminius', target: 0 }], hit())
    const steadying = { words: 'Fugodia Roga Diminius', target: 0 }
    duel.play(['Ignatia Diminius', WAIT, steadying], [20, 6, ...hit().slice(1)])
    expect(duel.told).toContain('Ash is steadied')
    expect(duel.hp()).toEqual([76, 76, 100])
  })

  test.each([
    ['Ignatia Aquest', hit(5), 28],
    ['Aquestria Ignat', hit(5), 28],
    ['Interrogatus Fuja', hit(5), 12],
    ['Fugodia Roga', [20], 0],
  ])('a 40/30/20/10 wand answers %s, more weakly', (words, dice, damage) => {
    const duel = spar([holding({ fire: 40, water: 30, truth: 20, athletics: 10 }), {}])
    duel.play([words], dice)
    expect(duel.hp()).toEqual([100, 100 - damage])
  })

  test.each([
    ['Blasphemia', hit(), false],
    ['Agnosco', [...hit(), FAILED], false],
    ['Blasphemia Agno', [20], true],
    ['Agnosco Blasphemia', [20], true],
    ['Blasphemia Agno Diminius', [20], true],
  ])('%s does not backfire, and reveals religious objects: %j, %s', (words, dice, relics) => {
    const duel = spar([holding({ revelation: 50, blaspheme: 50 }), { wands: [RACK.heresy] }])
    duel.play([words], dice)
    expect(duel.hp()).toEqual([100, relics ? 100 : 88])
    expect(duel.told.includes('Birch is revealed to carry 1 wand of Blaspheme')).toBe(relics)
    expect(incantation.scene(duel.state).duelists[1].wands).toEqual([relics ? RACK.heresy : null])
  })
})

describe('Diminius', () => {
  test('Aurelium divides its damage among friend, foe and caster', () => {
    const duel = spar([{ ...holding({ air: 100 }), side: 0 }, { side: 0 }, { side: 1 }])
    duel.play(['Aurelium'], hit())
    expect(duel.marks()).toEqual(['thrown', 'thrown', 'thrown'])
    expect(duel.hp()).toEqual([92, 92, 92])
  })

  test('Aurelium Diminius throws one target back by the wand’s level, for all of it', () => {
    const duel = spar([holding({ air: 100 }), {}, {}])
    duel.play([{ words: 'Aurelium Diminius', target: 2 }], hit())
    expect(duel.hp()).toEqual([100, 100, 76])
    expect(duel.told).toContain('Cedar is thrown back 40 feet')
  })

  const snarer = { ...holding({ revelation: 50, web: 50 }), side: 0 }

  test('Serpico Tex reveals and webs, for one turn, the enemies who fail their save', () => {
    const foe = { side: 1, immunities: ['fire'] }
    const duel = spar([snarer, { side: 0 }, foe, foe])
    duel.play(['Serpico Tex'], [20, 15, 16])
    expect(duel.hp()).toEqual([100, 100, 100, 100])
    expect(duel.marks()).toEqual(['', '', 'exposed,webbed', ''])
    expect(duel.state.duelists.map(({ known }) => known)).toEqual([[], [], ['fire'], []])
    duel.play([WAIT, WAIT, 'Ignatia Diminius'])
    expect(duel.told).toContain('Cedar is held fast')
    expect(duel.marks()).toEqual(['', '', '', ''])
  })

  test('Serpico Tex Diminius holds its target until they hack themselves free', () => {
    const duel = spar([snarer, {}])
    duel.play(['Serpico Tex Diminius'], hit())
    expect([duel.marks()[1], duel.choices(1)]).toEqual(['exposed,ensnared', ['wait']])
    for (const words of ['Ignatia Aquest Diminius', 'Diminius']) {
      duel.play([WAIT, words])
      expect([duel.hp(), duel.marks()[1]]).toEqual([[100, 76], 'ensnared'])
    }
    duel.play([])
    expect(duel.told).toContain('Birch hacks free')
    expect(duel.marks()[1]).toBe('')
  })

  test('Ignatia Sangu burns anyone, and with Diminius turns a water elemental to stone', () => {
    const lava = () => spar([holding({ fire: 50, blood: 50 }), { kind: 'Water Elemental' }])
    const [wide, narrow] = [lava(), lava()]
    wide.play(['Ignatia Sangu'], hit())
    expect(wide.marks()).toEqual(['burning', 'burning'])
    narrow.play(['Ignatia Sangu Diminius'], hit())
    expect(narrow.told).toContain('steaming stone statue')
    expect(narrow.state.result).toEqual({ winner: 0, by: 'defeat' })
  })

  test('the statue is made after another spell of Fire, too', () => {
    const duel = spar([holding({ fire: 50, blood: 50 }), { kind: 'water elemental' }])
    duel.play(['Ignatia Diminius'], hit())
    duel.play(['Ignatia Sangu Diminius'], hit())
    expect(duel.told).toContain('steaming stone statue')
  })

  test('Diminius alone deals 1, with no roll, past any guard', () => {
    const duel = spar([{}, holding({ athletics: 100 }, 1)])
    duel.play(['Diminius', 'Fugodia'], hit(1, 1))
    duel.play(['Diminius'])
    expect(duel.hp()).toEqual([99, 98])
  })
})

test('Memorium recasts on the second skeleton, with new rolls, and does nothing to a zombie', () => {
  const undead = (kind, hp) => ({ kind, hp, side: 1 })
  const duel = spar([
    holding({ air: 50, electricity: 50 }),
    undead('skeleton', 20),
    undead('skeleton', 50),
    undead('zombie', 50),
  ])
  duel.play([{ words: 'Aurelium Ecsex Diminius', target: 1 }], hit())
  duel.play([{ words: 'memorium', target: 3 }])
  expect(duel.hp()).toEqual([100, 0, 50, 50])
  duel.play([{ words: 'Ecsectus Diminius', target: 3 }], hit())
  duel.play([{ words: 'memorium', target: 2 }], hit(5))
  expect(duel.told).toContain('Spinning Lightning')
  expect(duel.hp()).toEqual([100, 0, 10, 38])
})

test('Memorium reveals and snares the second skeleton as it did the first', () => {
  const skeleton = { kind: 'skeleton', side: 1 }
  const duel = spar([holding({ revelation: 50, web: 50 }), skeleton, skeleton])
  duel.play([{ words: 'Serpico Tex Diminius', target: 1 }], hit())
  duel.play([{ words: 'Memorium', target: 2 }], hit())
  expect(duel.marks()).toEqual(['', '', 'exposed,ensnared'])
})

test.each([
  ['demand', 'Territuri', true],
  ['obedience', 'Oboedia', false],
])('a mind that %s dominates does nothing to its master', (affinity, word, humanoid) => {
  const duel = spar([holding({ [affinity]: 100 }), { ...holding({ fire: 100 }), humanoid }, {}])
  duel.play([`${word} Diminius`], [...hit(), FAILED])
  duel.play([WAIT, 'Ignatia'], [...hit(), FAILED])
  expect(duel.told).toContain('Ash is untouched, since Birch is dominated')
  expect([duel.hp(), duel.marks()]).toEqual([
    [100, 76, 88],
    ['', '', 'burning'],
  ])
})

test('by heart, words that are not finished when the die lands backfire', () => {
  const late = (byHeart) => {
    const { state } = spar([holding({ fire: 100 }), {}], { byHeart })
    const played = incantation.resolve(state, [null, WAIT], { roll: () => 1, answers: [] })
    return [played.state.duelists[0].hp, ...incantation.narrate(played.events[0], ['Ash'])]
  }
  expect(late(false)).toEqual([100, 'Ash misses the round.'])
  expect(late(true)).toEqual([92, expect.stringContaining('before the words are finished')])
})

test.each([
  ['fire', 'Ignatia', 'burning'],
  ['revelation', 'Serpico', 'blinded'],
  ['blood', 'Sanguinus', 'poisoned'],
])('a backfire of %s leaves its ill effect', (affinity, words, mark) => {
  const duel = spar([holding({ [affinity]: 100 }), {}])
  duel.play([words], [5])
  expect([duel.hp(), duel.marks()[0]]).toEqual([[92, 100], mark])
})

test('a backfire can incapacitate a caster at low HP', () => {
  const duel = spar([{ ...holding({ fire: 100 }), hp: 8 }, {}])
  duel.play(['Ignatius'])
  expect(duel.state.result).toEqual({ winner: 1, by: 'defeat' })
})

test.each([
  [[], 24],
  [['fire'], 12],
  [['athletics'], 12],
  [['fire', 'athletics'], 0],
])('a Firebomb of 24 against immunity to %j deals %i', (immunities, damage) => {
  const duel = spar([holding({ fire: 50, athletics: 50 }), { immunities }])
  duel.play(['Ignatia Fuja Diminius'], hit())
  expect(duel.told).toContain('Firebomb')
  expect(duel.hp()[1]).toBe(100 - damage)
})

test.each([
  ['Aquestria Tex Diminius', hit(3, 2), 'Chilled Web', 94],
  ['Textilia Aquest', [20], 'Frozen Feet', 100],
])('a level 2 wand of ice and webs holds its target with %s', (words, dice, name, hp) => {
  const duel = spar([holding({ ice: 50, web: 50 }, 2), {}])
  duel.play([words], dice)
  expect(duel.told).toContain(name)
  expect([duel.hp()[1], duel.marks()[1]]).toEqual([hp, 'webbed'])
})

test('a wand is named for its dominant affinity, in the noun of the genre', () => {
  const wand = wandOf({ fire: 75, water: 25 })
  expect(wandName(wand)).toBe('Wand of Fire')
  expect(wandName(wand, 'steampunk')).toBe('Steam Stick of Fire')
  expect(wandName({ ...wand, unique: { name: 'Old Spite', properties: [] } })).toBe('Old Spite')
})
