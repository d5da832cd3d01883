import { describe, expect, test } from 'vitest'
import { REFEREE } from '../discipline.ts'
import { devices } from './devices.ts'
import { bearing, cast, DEFLECT, play, WAIT } from './fixtures/play.ts'
import { USUAL } from './ready-made.ts'
import { saveOf } from './sheet.ts'

const mage = (spell, plus = 2, kind = 'wand') => ({
  ...bearing(kind, { plus }),
  spells: [{ name: 'Hex', ...spell }],
})
const hex = (caster, enhance, dice, rules = {}, foes = [{}]) =>
  play([caster, ...foes], [[[cast('Hex', 1, enhance), ...foes.map(() => WAIT)], dice]], rules)

test.each([
  ['magic-user', [1, 5, 6, 10, 11, 15, 16, 20, 21, 24, 25, 28, 29, 36], [15, 12, 9, 6, 4, 3, 2]],
  [
    'cleric',
    [1, 4, 5, 8, 9, 12, 13, 16, 17, 20, 21, 24, 25, 28, 29, 32, 33, 36],
    [15, 13, 11, 9, 7, 5, 4, 3, 2],
  ],
])('a %s saves against spells by level', (calling, levels, saves) => {
  expect(levels.map((level) => saveOf({ ...USUAL[calling], level }))).toEqual(
    saves.flatMap((save) => [save, save]),
  )
})

describe('wands and rods', () => {
  test.each([
    [1, 21],
    [2, 22],
    [3, 23],
    [4, 24],
  ])('+%i makes 20 damage %i', (plus, damage) => {
    expect(hex(mage({ sides: 20 }, plus), 'damage', [20]).wounds[1]).toBe(damage)
  })

  test('a gain is rounded up, a rod is as a wand, and the older rule gives 10% a plus', () => {
    expect(hex(mage({}, 1, 'rod'), 'damage', [2]).wounds[1]).toBe(3)
    expect(hex(mage({ sides: 20 }), 'damage', [20], { olderEnhancing: true }).wounds[1]).toBe(24)
  })

  test('no spell passes 20 dice or 120 points', () => {
    expect(hex(mage({ dice: 30 }), undefined, Array(20).fill(2)).wounds[1]).toBe(40)
    expect(hex(mage({ dice: 20 }, 4), 'damage', Array(20).fill(6)).wounds[1]).toBe(120)
  })

  test('range can be enhanced', () => {
    expect(hex(mage({ range: 60 }), 'range', [4], { distance: 66 }).wounds[1]).toBe(4)
    expect(() => hex(mage({ range: 60 }), 'range', [4], { distance: 67 })).toThrow('reaches 66')
    expect(() => hex(mage({ range: 60 }), 'damage', [4], { distance: 66 })).toThrow('reaches 60')
  })

  test('area can be enhanced, and spares nobody within it', () => {
    const file = [{ side: 1 }, { side: 1 }]
    expect(hex(mage({ area: 13 }), undefined, [4], { distance: 30 }, file).wounds).toEqual([
      0, 4, 0,
    ])
    expect(hex(mage({ area: 13 }), 'area', [4], { distance: 30 }, file).wounds).toEqual([0, 4, 4])
    expect(hex(mage({ area: 13 }), undefined, [4]).wounds).toEqual([4, 4])
  })

  test('duration can be enhanced', () => {
    expect(hex(mage({ effect: 'hold', duration: 10 }), 'duration', []).told).toContain(
      'bound for 11 rounds',
    )
  })

  test('or the target’s save drops by the plus', () => {
    expect(hex(mage({ save: 'negates' }), 'save', [13, 4]).wounds[1]).toBe(4)
    expect(hex(mage({ save: 'negates' }), 'save', [14]).wounds[1]).toBe(0)
  })

  test('a spell needs no wand, but enhancing does, and a staff is a weapon', () => {
    expect(hex(mage({}, 2, 'staff'), undefined, [4]).wounds[1]).toBe(4)
    expect(() => hex(mage({}, 2, 'staff'), 'damage', [4])).toThrow('takes a personal wand or rod')
    expect(() => hex(mage({}), 'area', [4])).toThrow('cannot enhance the area of Hex')
  })
})

describe('Spellcheck', () => {
  const CHECKER = { padlocks: 2, spells: [{ name: 'Spellcheck', effect: 'spellcheck', uses: 3 }] }
  const CASTER = {
    spells: [
      { name: 'Dart', uses: 2 },
      { name: 'Gaze', source: 'innate' },
      { name: 'Ring', source: 'item' },
    ],
  }
  const check = (...dice) => [[cast('Spellcheck', 1), WAIT], dice]
  const casts = (spell, ...dice) => [[WAIT, cast(spell, 0)], dice]
  const after = (...rounds) => play([CHECKER, CASTER], rounds)

  test('a save negates it, and the padlock is gone all the same', () => {
    const { duelists } = after(check(12))
    expect([duelists[0].sheet.padlocks, duelists[1].afflictions]).toEqual([1, {}])
    expect(() => after(check(12), check(12), check(12))).toThrow('needs an iron padlock')
  })

  test('it lasts 1d3 rounds, and one for every two levels, rounded down', () => {
    expect(after(check(11, 3)).told).toContain('under Spellcheck for 7 rounds')
    const idle = (rounds) => Array(rounds).fill([[WAIT, WAIT]])
    expect(after(check(11, 1), ...idle(3), casts('Dart', 1)).told).toContain('smothers')
    expect(after(check(11, 1), ...idle(4), casts('Dart', 1)).wounds[0]).toBe(1)
  })

  test('each later spell needs a save, and one that fails is spent', () => {
    const failed = after(check(11, 1), casts('Dart', 11))
    expect([failed.wounds[0], failed.duelists[1].sheet.spells[0].spent]).toEqual([0, 1])
    expect(after(check(11, 1), casts('Dart', 12, 4)).wounds[0]).toBe(4)
  })

  test('innate powers and items are untouched', () => {
    expect(after(check(11, 1), casts('Gaze', 4), casts('Ring', 1)).wounds[0]).toBe(5)
  })

  test('casting it again restarts the duration', () => {
    expect(after(check(11, 3), check(11, 1)).duelists[1].afflictions.spellchecked.rounds).toBe(4)
  })

  test('its target must cast memorized spells, which of a veiled one is learnt only by trying', () => {
    const innate = { spells: [{ name: 'Gaze', source: 'innate' }] }
    expect(() => play([CHECKER, innate], [check()])).toThrow('only those who cast memorized spells')
    expect(play([CHECKER, { ...innate, veiled: true }], [check()]).told).toContain(
      'Birch is unaffected',
    )
  })

  test('it reaches 120 feet, and can be deflected', () => {
    expect(() => play([CHECKER, CASTER], [check(1, 1)], { distance: 121 })).toThrow('reaches 120')
    const guarded = play(
      [CHECKER, { ...CASTER, ...bearing('wand') }],
      [[[cast('Spellcheck', 1), DEFLECT], [10]]],
    )
    expect(guarded.told).toContain('Birch deflects it')
  })

  test('it hinders a described spell too', () => {
    const described = [
      [WAIT, { action: 'cast', describe: 'Hail', target: 0 }],
      [11],
      ['2d6 damage, no save'],
    ]
    expect(play([CHECKER, CASTER], [check(11, 1), described], { refereed: true }).told).toContain(
      'smothers',
    )
  })
})

describe('a spell’s level', () => {
  const casts = (spell, level, rules?, version?) => () =>
    play(
      [{ level, padlocks: 1, spells: [spell] }, { spells: ['Mend'] }],
      [[[cast(spell.name ?? spell, 1), WAIT], Array(9).fill(spell === 'Spellcheck' ? 20 : 1)]],
      { distance: 30, ...rules },
      version,
    )

  test.each(['Spellcheck', 'Fireball'])(
    '%s is of level 3, and takes a caster of level 5',
    (spell) => {
      expect(casts(spell, 1)).toThrow(
        `${spell} is a level 3 spell, which takes a caster of level 5`,
      )
      expect(casts(spell, 4)).toThrow('level 3 spell')
      expect(casts(spell, 5)().told).toContain(`Ash casts ${spell}`)
    },
  )

  test.each([
    ['the game master waives levels', 'Fireball', { spellLevels: false }, 2],
    ['the sheet gives it a lower one', { name: 'Fireball', level: 1 }, {}, 2],
    ['it comes from an item', { name: 'Fireball', source: 'item' }, {}, 2],
    ['the duel is of version 1', 'Fireball', {}, 1],
  ])('is no bar if %s', (_, spell, rules, version) => {
    expect(casts(spell, 1, rules, version)().told).toContain('Ash casts Fireball')
  })
})

test.each([
  [2, 20, 'is healed for 9'],
  [2, 4, 'is healed for 4'],
  [2, 0, 'has no wound to heal'],
  [1, 0, 'is healed for 9'],
])('in version %i, a healing of 9 on %i wounds is told as: %s', (version, wounds, told) => {
  const mends = [
    [cast('Mend', 0), WAIT],
    [3, 3, 3],
  ]
  expect(play([{ wounds, spells: ['Mend'] }, {}], [mends], {}, version).told).toContain(told)
})

describe('a described move', () => {
  const HAIL = { action: 'cast', describe: 'A hail of icicles', target: 1 }

  test('needs a game master, who is asked once', () => {
    expect(() => play([{}, {}], [[[HAIL, WAIT]]])).toThrow('only a game master')
    const state = devices.start(devices.setup.parse({ rules: { refereed: true } }))
    const { question } = devices.resolve(state, [HAIL, WAIT], { roll: () => 1, answers: [] })
    expect(question).toMatchObject({
      seat: REFEREE,
      prompt: expect.stringContaining('“A hail of icicles”'),
    })
  })

  test('has the effect that is ruled, or none', () => {
    const ruled = (move, ruling, dice = []) =>
      play([{}, bearing('sword')], [[[move, WAIT], dice, [ruling]]], { refereed: true })
    expect(ruled(HAIL, '3d6 damage, save for half', [12, 4, 4, 4]).wounds).toEqual([0, 6])
    expect(ruled(HAIL, 'Disallowed').wounds).toEqual([0, 0])
    const kick = { action: 'improvise', describe: 'I kick his wrist', target: 1 }
    expect(ruled(kick, 'The target drops their device').duelists[1].sheet.devices[0].inHand).toBe(
      false,
    )
  })
})
