import { describe, expect, test } from 'vitest'
import { LIMITS } from './deflection.ts'
import { devices } from './devices.ts'
import { attack, bearing, cast, DEFLECT, play, WAIT } from './fixtures/play.ts'
import { turnedAs, turningOf } from './turning.ts'

const CLERIC = { calling: 'cleric', alignment: 'lawful', damageBonus: 0, ...bearing('symbol') }
const MAGE = { spells: [{ name: 'Dart' }, { name: 'Ray', save: 'half' }] }

describe('Tower of Faith', () => {
  const TOWER = { action: 'tower', target: 1 }
  const towered = (foe, ...rounds) =>
    play([CLERIC, { ...foe, side: 1 }, { side: 1 }], [[[TOWER, WAIT, WAIT]], ...rounds])

  test('adds the plus to armour class and saves, against that foe alone', () => {
    expect(towered({}, [[WAIT, attack(0), WAIT], [11]]).wounds[0]).toBe(0)
    expect(
      towered({}, [
        [WAIT, WAIT, attack(0)],
        [10, 4],
      ]).wounds[0],
    ).toBe(4)
    expect(
      towered(MAGE, [
        [WAIT, cast('Ray', 0), WAIT],
        [10, 6],
      ]).wounds[0],
    ).toBe(3)
  })

  test('stands until it is dismissed or the foe is felled', () => {
    expect(towered({}, [[WAIT, WAIT, WAIT]]).duelists[0].tower).toBe(1)
    expect(
      towered({}, [
        [{ ...WAIT, dismiss: true }, attack(0), WAIT],
        [10, 4],
      ]).wounds[0],
    ).toBe(4)
    expect(
      towered({ hp: 1 }, [
        [attack(1), WAIT, WAIT],
        [15, 4],
      ]).duelists[0].tower,
    ).toBeNull()
  })
})

describe('Mystical Shield', () => {
  const SHIELD = { action: 'shield', target: 1 }

  test('deflects a spell as a weapon does, and no blow', () => {
    expect(play([CLERIC, MAGE], [[[SHIELD, cast('Dart', 0)], [12]]]).wounds[0]).toBe(0)
    expect(
      play(
        [CLERIC, MAGE],
        [
          [
            [SHIELD, cast('Ray', 0)],
            [10, 6],
          ],
        ],
      ).wounds[0],
    ).toBe(3)
    expect(
      play(
        [CLERIC, {}],
        [
          [
            [SHIELD, attack(0)],
            [15, 4],
          ],
        ],
      ).told,
    ).toContain(LIMITS.symbol)
  })

  test('is held toward one caster', () => {
    expect(() => play([CLERIC, MAGE], [[[{ action: 'shield' }, WAIT]]])).toThrow('needs "target"')
  })

  test('a symbol that is a weapon follows the rules for weapons instead', () => {
    const armed = { ...CLERIC, ...bearing('hammer', { bestowed: true }) }
    expect(play([armed, {}], [[[DEFLECT, attack(0)], [15]]]).wounds[0]).toBe(0)
    expect(() => play([armed, {}], [[[SHIELD, WAIT]]])).toThrow('takes a holy symbol')
  })
})

describe('Lordly Supremacy', () => {
  const SUPREMACY = { action: 'supremacy' }
  const invoke = (foes, dice, cleric = {}, rules = {}, version = 2) =>
    play(
      [{ ...CLERIC, ...cleric }, ...foes.map((foe) => ({ ...foe, side: 1 }))],
      [[[SUPREMACY, ...foes.map(() => WAIT)], dice]],
      rules,
      version,
    )
  const fates = (...args) =>
    invoke(...args)
      .duelists.slice(1)
      .map(({ fate }) => fate)

  test.each([
    [1, 'skeleton', 7],
    [1, 'zombie', 9],
    [1, 'ghoul', 11],
    [1, 'wight', 'fails'],
    [2, 'skeleton', 'T'],
    [3, 'skeleton', 'T'],
    [4, 'skeleton', 'D'],
    [10, 'skeleton', 'D'],
    [11, 'skeleton', 'D+'],
    [10, 'phantom', 7],
    [12, 'haunt', 7],
    [14, 'spirit', 7],
    [16, 'nightshade', 7],
    [20, 'lich', 7],
    [21, 'special', 7],
    [36, 'lich', 'T'],
  ])('a cleric of level %i against a %s: %s', (level, foe, turning) => {
    expect(turningOf(level, foe)).toBe(turning)
  })

  test('the living are turned as the weakest undead with at least their Hit Dice', () => {
    expect([1, 2, 3, 8, 11, 22].map((level) => turnedAs({ nature: 'living', level }))).toEqual([
      'skeleton',
      'zombie',
      'wight',
      'phantom',
      'haunt',
      'special',
    ])
  })

  test('the plus adds to the turning score', () => {
    const phantom = [{ nature: 'phantom', level: 10 }]
    expect(fates(phantom, [2, 3, 1, 1])).toEqual(['turned'])
    expect(fates(phantom, [2, 2])).toEqual([null])
  })

  test('the plus adds to the Hit Dice, which go to the weakest first', () => {
    const wight = { nature: 'wight', level: 3 }
    const foes = [{ nature: 'mummy', level: 5 }, wight, wight]
    expect(fates(foes, [1, 1, 2, 2])).toEqual([null, 'destroyed', 'destroyed'])
    expect(fates(foes, [1, 1, 2, 1])).toEqual([null, 'destroyed', null])
  })

  test('D+ takes 3d6 Hit Dice', () => {
    expect(
      invoke([{ nature: 'skeleton', level: 1 }], [1, 1, 6, 6, 6], { level: 11 }).told,
    ).toContain('20 Hit Dice')
  })

  test('a D charms the living, but stuns player characters and monsters', () => {
    const enemy = { level: 1, swornEnemy: true, playerCharacter: false }
    const foes = [enemy, { ...enemy, playerCharacter: true }, { ...enemy, calling: 'monster' }]
    const { duelists, wounds } = invoke(foes, [1, 1, 6, 6, 2, 2, 1, 2])
    expect(duelists.map(({ charm, afflictions }) => charm ?? afflictions.stunned?.rounds)).toEqual([
      undefined,
      { by: 0, side: 1 },
      3,
      2,
    ])
    expect(wounds).toEqual([0, 0, 0, 0])
  })

  describe('one who is charmed', () => {
    const CULTIST = { level: 1, swornEnemy: true, playerCharacter: false, side: 1 }
    const band = [{ ...CLERIC, hp: 4 }, CULTIST, { side: 1 }]
    const charms = [
      [SUPREMACY, attack(0), WAIT],
      [6, 1, 1, 1, 1, 1],
    ]

    test('will not strike the cleric, and fights their old friends', () => {
      expect(play(band, [charms]).told).toMatch(/charmed to the side of Ash.*must be a foe/)
      expect(
        play(band, [
          charms,
          [
            [WAIT, attack(2), WAIT],
            [15, 4],
          ],
        ]).wounds,
      ).toEqual([0, 0, 4])
    })

    test('is freed when the cleric falls, or by the game master', () => {
      const { told, result } = play(band, [
        charms,
        [
          [WAIT, WAIT, attack(0)],
          [15, 4],
        ],
      ])
      expect(told).toContain('Birch is no longer charmed.')
      expect(result).toEqual({ winner: 1, by: 'defeat' })
      const { state } = invoke([CULTIST], [1, 1, 1, 1])
      expect(devices.campaign.turnDial(state, 1, 'charmed', 0).result).toBeNull()
    })

    test('is no longer a foe to be beaten', () => {
      expect(invoke([CULTIST], [1, 1, 1, 1]).result).toEqual({ winner: 0, by: 'defeat' })
    })

    test('only left the fight in version 1', () => {
      expect(fates([CULTIST], [1, 1, 1, 1], {}, {}, 1)).toEqual(['prostrate'])
    })
  })

  test('the living must be sworn enemies, or of the opposite alignment if the table allows', () => {
    const chaotic = { level: 7, alignment: 'chaotic' }
    expect(() => invoke([chaotic], [])).toThrow('no foe is undead, or an enemy of your faith')
    const foes = [chaotic, { level: 1, alignment: 'neutral' }]
    expect(fates(foes, [1, 1, 6, 6], {}, { opposedAlignments: true })).toEqual(['turned', null])
  })

  test('it is tried once an encounter', () => {
    const round = [
      [SUPREMACY, WAIT],
      [1, 1],
    ]
    expect(() => play([CLERIC, { nature: 'lich' }], [round, round])).toThrow('once an encounter')
  })
})
