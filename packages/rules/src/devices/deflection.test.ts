import { describe, expect, test } from 'vitest'
import { LIMITS } from './deflection.ts'
import { devices } from './devices.ts'
import { attack, bearing, cast, DEFLECT, PLAIN, play, WAIT } from './fixtures/play.ts'
import { READY_MADE } from './ready-made.ts'

const sword = (proficiency = 'basic') => bearing('sword', { proficiency })
const wand = (proficiency = 'basic') => bearing('wand', { proficiency })
const HOLD = { ...DEFLECT, hold: true }
const MAGE = {
  spells: [
    { name: 'Dart' },
    { name: 'Ray', save: 'half' },
    { name: 'Ball', area: 2 },
    { name: 'Breath', source: 'breath' },
  ],
}
const TWO_FOES = [{ side: 1 }, { side: 1 }]

test('a weapon’s plus counts for attack and damage, in its owner’s hands alone', () => {
  expect(
    play(
      [sword(), {}],
      [
        [
          [attack(1), WAIT],
          [8, 3],
        ],
      ],
    ).wounds,
  ).toEqual([0, 5])
  expect(play([sword(), {}], [[[attack(1), WAIT], [7]]]).wounds).toEqual([0, 0])
  const stolen = bearing('sword', { bond: 'foreign' })
  expect(play([stolen, {}], [[[attack(1), WAIT], [9]]]).wounds).toEqual([0, 0])
  expect(
    play(
      [stolen, {}],
      [
        [
          [attack(1), WAIT],
          [10, 3],
        ],
      ],
    ).wounds,
  ).toEqual([0, 3])
})

test.each(['sword', 'bow'])('a blow from a %s is deflected with no roll', (weapon) => {
  const { wounds, told } = play([sword(), { weapon }], [[[DEFLECT, attack(0)], [19]]])
  expect(wounds).toEqual([0, 0])
  expect(told).toContain('Ash deflects it.')
})

test('the first attack spends a deflection, even by missing', () => {
  const { wounds, told } = play(
    [sword(), { attacks: 2 }],
    [
      [
        [DEFLECT, attack(0)],
        [2, 15, 4],
      ],
    ],
  )
  expect(wounds).toEqual([4, 0])
  expect(told).toContain(LIMITS.spent)
})

test('a deflection against a named source lets others by, and waits for its own', () => {
  const { wounds, told } = play(
    [sword(), ...TWO_FOES],
    [
      [
        [{ ...DEFLECT, target: 2 }, attack(0), attack(0)],
        [6, 1, 15, 4, 15],
      ],
    ],
  )
  expect(wounds[0]).toBe(4)
  expect(told).toMatch(/declared against someone else.*Ash deflects it/)
})

describe('the article’s two declarations', () => {
  const ogre = { ...READY_MADE.Ogre, devices: [], side: 1 }

  test('against the armoured ogre, a deflection waits for the ogre', () => {
    const round = [
      [{ ...DEFLECT, target: 2 }, attack(0), attack(0)],
      [6, 1, 15, 1, 15],
    ]
    expect(play([sword(), { side: 1 }, ogre], [round]).wounds[0]).toBe(1)
  })

  test('against whatever may come, it meets nothing that its owner is unaware of', () => {
    const round = [
      [DEFLECT, attack(0), attack(0)],
      [6, 1, 15, 1, 15],
    ]
    const { wounds, told } = play([sword(), { side: 1, hidden: true }, ogre], [round])
    expect(wounds[0]).toBe(1)
    expect(told).toMatch(/unseen attacker cannot be deflected.*Ash deflects it/)
  })
})

describe('a holder’s question', () => {
  function asked(duelists, moves, dice, answers = []) {
    const setup = devices.setup.parse({ duelists: duelists.map((each) => ({ ...PLAIN, ...each })) })
    const thrown = [...dice]
    const roll = () => thrown.shift()
    return devices.resolve(devices.start(setup), moves, { roll, answers }).question
  }
  const three = [wand('skilled'), { side: 1 }, { ...MAGE, side: 1 }]
  const dice = [4, 6, 1, 15, 7]

  test('shows the round so far, and says that a held wand turns no blow', () => {
    const { sofar, prompt } = asked(three, [HOLD, attack(0), attack(0)], dice)
    expect(sofar.scene.duelists[0].vitals.hp).toBe(193)
    expect(sofar.events.map(({ type, seat }) => [type, seat])).toEqual([
      ['turn', 0],
      ['initiative', undefined],
      ['turn', 1],
    ])
    expect(prompt).toContain(
      '1 foe is still to act, and your wand is held against a spell, but no blow',
    )
  })

  test('is the same whatever a slower foe has chosen to do', () => {
    const [first, ...others] = [
      attack(0),
      cast('Dart', 0),
      cast('Ball', 0),
      { action: 'retreat', target: 0 },
    ].map((move) => asked(three, [HOLD, attack(0), move], dice))
    for (const other of others) expect(other).toEqual(first)
  })

  test('gives the seat of each target, for the page to name', () => {
    expect(asked(three, [HOLD, attack(0), WAIT], [4, 6, 1], ['Attack']).aims).toEqual([
      { seat: 1, looks: 'fighter, unhurt, 5 feet' },
      { seat: 2, looks: 'fighter, unhurt, 37 feet' },
    ])
  })
})

test('a deflection lasts one round', () => {
  expect(
    play(
      [sword(), {}],
      [
        [[DEFLECT, WAIT]],
        [
          [WAIT, attack(0)],
          [15, 4],
        ],
      ],
    ).wounds[0],
  ).toBe(4)
})

describe('the tiers', () => {
  test('a held deflection stops a faster foe, and that is the holder’s action', () => {
    const { wounds, told } = play(
      [sword('skilled'), {}],
      [
        [
          [HOLD, attack(0)],
          [1, 6, 15],
        ],
      ],
    )
    expect(wounds).toEqual([0, 0])
    expect(told).toContain('Ash’s action went on the deflection.')
  })

  test('a holder whose turn comes first is asked, and may keep deflecting or void it by acting', () => {
    const duelists = [sword('skilled'), {}]
    const setup = devices.setup.parse({ duelists: duelists.map((each) => ({ ...PLAIN, ...each })) })
    const dice = [6, 1]
    const { question } = devices.resolve(devices.start(setup), [HOLD, attack(0)], {
      roll: () => dice.shift(),
      answers: [],
    })
    expect(question).toMatchObject({
      seat: 0,
      options: ['Keep deflecting', 'Attack', 'Advance', 'Fall back'],
    })
    expect(play(duelists, [[[HOLD, attack(0)], [6, 1, 15], ['Keep deflecting']]]).wounds).toEqual([
      0, 0,
    ])
    expect(play(duelists, [[[HOLD, attack(0)], [6, 1, 15, 1, 15, 4], ['Attack']]]).wounds).toEqual([
      4, 3,
    ])
  })

  test('a holder who acts among several foes is asked at whom', () => {
    const answers = ['Attack', 'Seat 3: fighter, unhurt, 12 feet']
    expect(
      play([sword('skilled'), ...TWO_FOES], [[[HOLD, WAIT, WAIT], [15, 1], answers]]).wounds,
    ).toEqual([0, 0, 3])
  })

  test.each([
    [{ refereed: true }, 'Cedar (3): unhurt, 12 feet'],
    [{}, 'Seat 3: fighter, unhurt, 12 feet'],
  ])('a target is named only at a table, where the live duel has names too', (rules, whom) => {
    const duelists = [sword('skilled'), TWO_FOES[0], { ...TWO_FOES[1], name: 'Cedar' }]
    const round = [
      [HOLD, WAIT, WAIT],
      [15, 1],
      ['Attack', whom],
    ]
    expect(play(duelists, [round], rules).wounds).toEqual([0, 0, 3])
  })

  test('an expert wastes no deflection on a miss', () => {
    expect(
      play(
        [sword('expert'), { attacks: 2 }],
        [
          [
            [DEFLECT, attack(0)],
            [2, 15],
          ],
        ],
      ).wounds,
    ).toEqual([0, 0])
  })

  test('a master who deflects has +2 to the next initiative, and only the next', () => {
    const deflects = [[DEFLECT, attack(0)], [15]]
    const race = [
      [attack(1), attack(0)],
      [3, 4, 1, 1],
    ]
    expect(play([sword('master'), {}], [deflects, race]).told).toContain('Ash (3 + 2), Birch (4)')
    expect(play([sword('master'), {}], [deflects, race, race]).told).toContain(
      'Birch (4), Ash (3).',
    )
    expect(play([sword('expert'), {}], [deflects, race]).told).toContain('Birch (4), Ash (3).')
  })

  test('a grand master strikes back at once, at an attacker within reach', () => {
    expect(
      play(
        [sword('grand master'), {}],
        [
          [
            [DEFLECT, attack(0)],
            [15, 15, 4],
          ],
        ],
      ).wounds,
    ).toEqual([0, 6])
    const shot = play([sword('grand master'), { weapon: 'bow' }], [[[DEFLECT, attack(0)], [15]]], {
      distance: 30,
    })
    expect(shot.wounds).toEqual([0, 0])
    expect(shot.duelists[0].quickened).toBe(true)
  })

  test('a wand is Basic against blows, and has its tiers against spells', () => {
    const best = wand('grand master')
    const struck = play([best, {}], [[[DEFLECT, attack(0)], [15]]])
    expect([struck.wounds, struck.duelists[0].quickened]).toEqual([[0, 0], false])
    expect(
      play(
        [best, { attacks: 2 }],
        [
          [
            [DEFLECT, attack(0)],
            [2, 15, 4],
          ],
        ],
      ).wounds[0],
    ).toBe(4)
    const held = play([best, {}], [[[HOLD, attack(0)], [1, 6, 15, 4], ['Keep deflecting']]])
    expect(held.told).toContain(LIMITS.wand)
    const hexed = play(
      [best, MAGE],
      [
        [
          [DEFLECT, cast('Dart', 0)],
          [12, 15, 4],
        ],
      ],
    )
    expect([hexed.wounds, hexed.duelists[0].quickened]).toEqual([[0, 4], true])
  })
})

describe('against spells', () => {
  const meets = (spell, dice, device = sword()) =>
    play([device, MAGE], [[[DEFLECT, cast(spell, 0)], dice]])

  test('a spell with no save gets one, with no plus', () => {
    expect(meets('Dart', [12]).wounds[0]).toBe(0)
    expect(meets('Dart', [11, 6]).wounds[0]).toBe(6)
  })

  test('a spell’s own save gets the plus', () => {
    expect(meets('Ray', [10, 6]).wounds[0]).toBe(3)
    expect(meets('Ray', [9, 6]).wounds[0]).toBe(6)
  })

  test('an expert keeps the deflection when the save needed no help', () => {
    expect(meets('Ray', [12, 6], sword('expert')).told).toContain('keeps it')
    expect(meets('Ray', [11, 6], sword('expert')).told).toContain('deflects it')
  })
})

describe('the limits', () => {
  test.each([
    ['critical', {}, attack(0), [20, 4], 4],
    ['breath', MAGE, cast('Breath', 0), [4], 4],
    ['area', MAGE, cast('Ball', 0), [4], 4],
    ['unseen', { invisible: true }, attack(0), [15, 4], 4],
    ['unseen', { ...MAGE, hidden: true }, cast('Dart', 0), [4], 4],
    ['backstab', { calling: 'thief', hidden: true }, attack(0), [6, 3], 8],
  ])('an attack gets through by its name: %s', (limit, foe, move, dice, damage) => {
    const { wounds, told } = play(
      [sword(), { ...foe, side: 1 }, { side: 1 }],
      [[[DEFLECT, move, WAIT], dice]],
    )
    expect(wounds[0]).toBe(damage)
    expect(told).toContain(LIMITS[limit])
  })

  test.each([
    ['surprise', { ...sword(), surprised: true }, {}, DEFLECT],
    ['hand', bearing('sword', { inHand: false }), {}, DEFLECT],
    ['foreign', bearing('sword', { bond: 'foreign' }), {}, DEFLECT],
    ['device', bearing('sword', { whereabouts: 'north' }), {}, DEFLECT],
    ['device', {}, {}, DEFLECT],
    ['unskilled', sword(), {}, HOLD],
    ['unseen', sword(), { invisible: true }, { ...DEFLECT, target: 1 }],
    ['unseen', sword(), { hidden: true }, DEFLECT],
    ...['bolas', 'dart', 'net', 'sling', 'whip'].map((kind) => [
      'unfit',
      bearing(kind),
      {},
      DEFLECT,
    ]),
  ])('a deflection is refused by its name: %s', (limit, own, foe, move) => {
    expect(() => play([own, foe], [[[move, WAIT]]])).toThrow(LIMITS[limit])
  })

  test('surprise passes after a round, and a device taken up deflects in the next', () => {
    const deflects = [[DEFLECT, attack(0)], [15]]
    expect(play([{ ...sword(), surprised: true }, {}], [[[WAIT, WAIT]], deflects]).wounds[0]).toBe(
      0,
    )
    const sheathed = bearing('sword', { inHand: false })
    expect(play([sheathed, {}], [[[{ action: 'draw' }, WAIT]], deflects]).wounds[0]).toBe(0)
  })

  test('one who is bound cannot deflect', () => {
    const binds = [[WAIT, cast('Binding', 0)], [1]]
    expect(() => play([sword(), { spells: ['Binding'] }], [binds, [[DEFLECT, WAIT]]])).toThrow(
      LIMITS.helpless,
    )
  })

  test('a limit that the game master imposes after the lock still counts', () => {
    const start = devices.start(
      devices.setup.parse({ duelists: [{ ...PLAIN, ...sword() }, PLAIN] }),
    )
    const state = devices.campaign.turnDial(start, 0, 'device1.inHand', 0)
    const { events } = devices.resolve(state, [DEFLECT, WAIT], { roll: () => 1, answers: [] })
    expect(events[0].effects).toEqual([{ type: 'spoiled', seat: 0, reason: LIMITS.hand }])
  })

  test('a body part cannot be a device', () => {
    expect(() => play([bearing('claws'), {}], [])).toThrow('not a kind of device')
  })
})
