import { describe, expect, test } from 'vitest'
import { disciplineById } from '../disciplines.ts'
import { CHAMPIONS, KIT_CALLINGS } from './champions.ts'
import { devices } from './devices.ts'
import { bearing, cast, DEFLECT, play, WAIT } from './fixtures/play.ts'
import { levelFault } from './spells.ts'

const seated = (duelist, kit, rules = devices) =>
  rules.admit(rules.setup.parse({ duelists: [duelist, {}] }), 0, { kit })
const figuresOf = (setup) => devices.scene(devices.start(setup)).duelists

describe('a kit', () => {
  test.each(KIT_CALLINGS)(
    'brings a %s, whose sheet is sound and whose spells can be cast',
    (calling) => {
      const setup = seated({ side: 0 }, { calling })
      expect(setup.duelists[0]).toMatchObject(CHAMPIONS[calling])
      expect(devices.setup.parse(setup)).toEqual(setup)
      const { spells, level } = CHAMPIONS[calling]
      expect(spells.flatMap((spell) => levelFault(spell, level) ?? [])).toEqual([])
      expect(figuresOf(setup).map(({ unchosen }) => unchosen)).toEqual([undefined, true])
    },
  )

  test('is drawn by chance if left open, and holds one of three callings', () => {
    expect([1, 2, 3].map((face) => devices.kit.fill({}, () => face).calling)).toEqual(KIT_CALLINGS)
    expect(devices.kit.fill({ calling: 'cleric' }, () => 1)).toEqual({ calling: 'cleric' })
    expect(() => devices.kit.schema.parse({ calling: 'thief' })).toThrow('use one of magic-user')
  })

  test('gives way to any sheet that the host has set', () => {
    expect(seated({ hp: 9 }, { calling: 'fighter' }).duelists[0]).toMatchObject({
      calling: 'magic-user',
      level: 9,
      hp: 9,
    })
  })
})

test('everyone can count a champion’s great strokes, and nobody else’s spells', () => {
  const { state } = play(
    [CHAMPIONS['magic-user'], { ...CHAMPIONS.cleric, veiled: true }, { spells: ['Fireball'] }],
    [[[cast('Sunlance', 1), WAIT, WAIT], Array(9).fill(1)]],
  )
  expect(devices.scene(state).duelists.map(({ greatStroke }) => greatStroke)).toEqual([
    { name: 'Sunlance', left: 1 },
    undefined,
    undefined,
  ])
})

describe('a smash', () => {
  const SMASH = { action: 'smash', target: 1 }
  const smasher = { attacks: 3, smash: 14 }

  test('is one blow in place of all, and takes a sheet that has one', () => {
    expect(
      play(
        [smasher, {}],
        [
          [
            [SMASH, WAIT],
            [15, 4],
          ],
        ],
      ).wounds,
    ).toEqual([0, 18])
    expect(() => play([{}, {}], [[[SMASH, WAIT]]])).toThrow('no smash')
  })

  test('is stopped whole by the deflection that stops one blow of three', () => {
    const duelists = [smasher, bearing('wand')]
    expect(play(duelists, [[[SMASH, DEFLECT], [15]]]).wounds).toEqual([0, 0])
    const blows = [
      [{ ...SMASH, action: 'attack' }, DEFLECT],
      [15, 15, 4, 15, 4],
    ]
    expect(play(duelists, [blows]).wounds).toEqual([0, 8])
  })
})

test.each([
  [2, [0, 1], 31, [-15, 16]],
  [2, [0, 1, 0, 1], 30, [-15, 15, -22, 22]],
  [2, [0, 1, 2], 120, [-120, 0, 120]],
  [2, [2, 0, 0, 1, 1], 30, [-33, -3, 4, 34, 41]],
  [1, [0, 1, 2], 120, [-60, 60, -67]],
])(
  'in version %i, sides %j that are %i feet apart start at %j',
  (version, sides, distance, places) => {
    const rules = disciplineById('devices', version)
    const setup = rules.setup.parse({
      rules: { distance },
      duelists: sides.map((side) => ({ side })),
    })
    expect(rules.start(setup).duelists.map(({ place }) => place + 0)).toEqual(places)
  },
)

test('one who starts beyond the usual edge has their back to the wall', () => {
  const retreats = [[{ action: 'retreat', target: 1 }, WAIT, WAIT]]
  expect(() => play([{}, {}, {}], [retreats], { distance: 300 })).toThrow('back is to the wall')
})
