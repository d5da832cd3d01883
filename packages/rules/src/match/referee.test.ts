import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { inVersion, REFEREE } from '../discipline.ts'
import { DISCIPLINES, disciplineById } from '../disciplines.ts'
import { playScript, scriptFrame } from '../script/index.ts'
import { wizardly } from '../wizardly/wizardly.ts'
import { announcementsOf } from './announcements.ts'
import { scriptOf } from './chronicle.ts'
import { CLOCK, Host } from './fixtures/host.ts'
import { melee } from './fixtures/melee.ts'
import { judgeRuling } from './judge-referee.ts'

const table = (customs = {}, discipline = wizardly, setup = {}) => {
  const referee = { player: 'gm', hiddenSeed: 'hidden', realDice: false, peeks: false, ...customs }
  return new Host(discipline, setup, CLOCK, referee).seatAll()
}
const damage = ({ match }) => match.scene.duelists.map((duelist) => duelist.damage)
const told = ({ match }, toReferee) => announcementsOf(match, toReferee).map(({ text }) => text)

test('only the game master rules, and a ruling sent twice is made once', () => {
  const host = table()
  const request = { after: 0, ruling: { type: 'note', text: 'The candles gutter.' } }
  expect(judgeRuling(host.match, 'p0', request).refusal.code).toBe('ruling.not_referee')
  host.rule(request.ruling)
  expect(judgeRuling(host.match, 'gm', request)).toEqual({ repeat: true })
  expect(told(host, false)).toEqual(['The game master rules: The candles gutter.'])
})

test('a pause stops the clock and the moves, and the clock starts afresh after it', () => {
  const host = table()
  host.rule({ type: 'pause', paused: true })
  expect(host.view(0)).toMatchObject({ deadline: null, choices: [], refereed: { paused: true } })
  expect(host.move(0, 'flick')).toBe('match.paused')
  host.now = 60_000
  host.rule({ type: 'pause', paused: false })
  expect(host.view(0).deadline).toBe(60_000 + CLOCK)
})

describe('a take-back', () => {
  test('restores the state, opens no locked move, and uses no round number twice', () => {
    const host = table().play('flick', 'parry').play('lunge', 'flick').play('dodge', null)
    host.rule({ type: 'take-back' })
    expect(damage(host)).toEqual([0, 3])
    expect(host.match.rounds.at(-1)).toMatchObject({ round: 3, takesBack: 2, moves: [null, null] })
    expect(host.view()).toMatchObject({ round: 4, locked: [false, false] })
    host.rule({ type: 'take-back' })
    expect(damage(host)).toEqual([0, 0])
    expect(host.rule({ type: 'take-back' })).toBe('ruling.invalid')
  })

  test('can undo the last blow, since the end waits for the game master', () => {
    const host = table({}, wizardly, { duelists: [{}, { hp: 3 }] }).play('flick', 'parry')
    const stun = { winner: 0, by: 'stun' }
    expect(host.view(0)).toMatchObject({
      result: null,
      deadline: null,
      refereed: { decided: stun },
    })
    expect(host.move(0, 'flick')).toBe('move.not_your_turn')
    host.rule({ type: 'take-back' })
    host.play('flick', 'parry').rule({ type: 'conclude' })
    expect(host.match.result).toEqual(stun)
  })
})

test('an encounter ended undecided is adjourned, and ESP disqualifies', () => {
  const [early, cheated] = [table(), table()]
  early.rule({ type: 'conclude' })
  expect(early.match.result).toEqual({ winner: null, by: 'adjourned' })
  cheated.rule({ type: 'disqualify', seat: 0 })
  cheated.rule({ type: 'conclude' })
  expect(cheated.match.result).toEqual({ winner: 1, by: 'disqualification' })
})

test('any number can be adjusted within its range, and a veiled one stays unsaid', () => {
  const host = table({}, wizardly, { duelists: [{ name: 'Ash' }, {}] })
  expect(host.rule({ type: 'adjust', seat: 0, key: 'wand', value: 5 })).toBe('ruling.invalid')
  host.rule({ type: 'adjust', seat: 0, key: 'damage', value: 12 })
  expect(damage(host)).toEqual([12, 0])
  expect(told(host, false)).toEqual(['The game master sets Ash’s Damage taken from 0 to 12.'])
  const veiled = { ...host.match, setup: { duelists: [{ name: 'Ash', veiled: true }] } }
  expect(told({ match: veiled }, false)).toEqual(['The game master adjusts Ash.'])
})

test('a hidden roll comes from the private seed, and only the game master sees it', () => {
  const roll = (customs, hidden) => {
    const host = table(customs)
    host.rule({ type: 'roll', count: 8, sides: 20, hidden })
    return [told(host, true)[0], told(host, false)[0]]
  }
  expect(roll({}, true)[1]).toBe('The game master rolls behind the screen.')
  expect(roll({}, true)[0]).not.toBe(roll({ hiddenSeed: 'other' }, true)[0])
  expect(roll({}, false)).toEqual(roll({ hiddenSeed: 'other' }, false))
})

describe('a locked move', () => {
  test('is no more the game master’s to see or guess for taking its seat over', () => {
    const host = table().play('swish', null)
    host.rule({ type: 'hand-over', seat: 0, player: 'gm' })
    expect(JSON.stringify(host.view(REFEREE))).not.toContain('swish')
    expect(['swish', 'flick'].map((move) => host.moveAs('gm', 0, move))).toEqual([
      'move.already_locked',
      'move.already_locked',
    ])
    expect(host.move(0, 'swish')).toBe('match.not_seated')
  })

  test('is seen early only at a table that says so', () => {
    expect(table({ peeks: true }).play('swish', null).view(REFEREE).desk.peeked).toEqual([
      'swish',
      null,
    ])
  })
})

describe('real dice', () => {
  test('are asked for one by one, with the moves opened to all, and are marked', () => {
    const host = table({ realDice: true }).play('flick', 'swish')
    expect(host.view().refereed.opened).toEqual(['flick', 'swish'])
    expect(host.view(REFEREE).desk.die).toMatchObject({ sides: 6, thrown: [] })
    expect(host.typeDice([7])).toBe('ruling.invalid')
    host.typeDice([3, 3, 20, 1])
    expect(host.view(REFEREE).desk.die).toMatchObject({ sides: 6, thrown: [3, 3] })
    host.typeDice([1, 2])
    expect(host.match.rounds[0].dice).toEqual(
      [3, 3, 1, 2].map((value) => ({ sides: 6, value, typed: true })),
    )
    expect(damage(host)).toEqual([6, 0])
  })

  test('can be left to the server for the rest of a round', () => {
    const host = table({ realDice: true }).play('flick', 'flick')
    host.typeDice([4])
    host.typeDice([])
    const [first, ...rest] = host.match.rounds[0].dice
    expect([first.typed, rest.some(({ typed }) => typed)]).toEqual([true, false])
  })
})

test('whatever is ruled, the script replays to the same scenes', () => {
  const seat = fc.nat(2)
  const step = fc.oneof(
    { weight: 8, arbitrary: fc.record({ seat, move: fc.constantFrom('rest', 0, 1, 2) }) },
    { weight: 4, arbitrary: fc.record({ answer: fc.constantFrom('take', 'duck') }) },
    { weight: 1, arbitrary: fc.constant({ type: 'take-back' }) },
    { weight: 1, arbitrary: fc.record({ type: fc.constant('disqualify'), seat }) },
    {
      weight: 2,
      arbitrary: fc.record({
        type: fc.constant('adjust'),
        seat,
        key: fc.constant('lives'),
        value: fc.nat(3),
      }),
    },
  )
  const replays = fc.property(fc.array(step, { minLength: 40, maxLength: 80 }), (steps) => {
    const host = table({}, melee)
    for (const each of steps) {
      const { question, answers } = host.match.turn
      if (each.type) host.rule(each)
      else if (each.answer) host.answer(question?.seat ?? 0, each.answer, answers.length)
      else host.move(each.seat, each.move)
    }
    const { discipline, ...script } = scriptOf('melee', host.match.setup, host.match, [])
    const run = playScript(melee, scriptFrame.parse(script))
    expect(run.rounds.map(({ state }) => state.lives)).toEqual(
      host.match.rounds.map(({ scene }) => scene),
    )
    expect(run.result).toEqual(host.view().refereed.decided)
  })
  fc.assert(replays, { seed: 6, numRuns: 200 })
})

test.each(DISCIPLINES)('in $id, a mistyped number that decides the fight is corrected', (each) => {
  const fresh = () => table({}, each)
  const slips = fresh()
    .view(REFEREE)
    .desk.dials[1].flatMap(({ key, value, min, max }) =>
      [min, max].map((typed) => ({ ruling: { type: 'adjust', seat: 1, key, value }, typed })),
    )
  let corrected = 0
  for (const { ruling, typed } of slips) {
    const host = fresh()
    host.move(1, host.view(1).choices[0])
    const { seals } = host.view()
    host.rule({ ...ruling, value: typed })
    if (!host.view().refereed.decided) continue
    expect(host.rule({ ...ruling, seat: 0 })).toBe('ruling.invalid')
    host.rule({ type: 'note', text: 'A slip of the pen.' })
    host.rule(ruling)
    expect(host.view()).toMatchObject({ round: 1, seals, refereed: { decided: null } })
    expect(host.match.scene).toEqual(host.match.opening)
    expect(scriptOf(each.id, host.match.setup, host.match, []).adjustments).toMatchObject([
      { value: ruling.value },
    ])
    corrected++
  }
  expect(corrected).toBeGreaterThan(0)
})

describe('a number that puts one of several out', () => {
  const CROWD = { duelists: [{}, {}, {}] }
  function slipped(discipline, key, typed) {
    const host = table({}, discipline, CROWD)
    const { value } = host.view(REFEREE).desk.dials[1].find((dial) => dial.key === key)
    host.rule({ type: 'adjust', seat: 1, key, value: typed })
    const felled = host.view().out.length > 0
    host.rule({ type: 'adjust', seat: 1, key, value })
    return { felled, out: host.view().out }
  }

  test.each(DISCIPLINES.filter(({ campaign }) => !campaign.formal))(
    'brings them back when it is corrected, in $id',
    (each) => {
      const slips = table({}, each, CROWD)
        .view(REFEREE)
        .desk.dials[1].flatMap(({ key, min, max }) =>
          [min, max].map((to) => slipped(each, key, to)),
        )
      expect(slips.filter(({ felled }) => felled)).not.toEqual([])
      expect(slips.flatMap(({ out }) => out)).toEqual([])
    },
  )

  test.each([
    ['sculpt', 'str', 0],
    ['freeform', 'wounds', 30],
  ])('is for good in version 1 of %s', (id, key, typed) => {
    expect(slipped(inVersion(disciplineById(id), 1), key, typed).out).toEqual([1])
  })
})

test('a wrong real die is dropped with the answers after it, or the round restarted', () => {
  const host = table({ realDice: true }, melee)
  expect(host.rule({ type: 'restart' })).toBe('ruling.invalid')
  host.play(2, 2, 0).answer(2, 'duck')
  expect(host.rule({ type: 'drop-die' })).toBe('ruling.invalid')
  host.typeDice([1])
  host.answer(2, 'take', 1)
  expect(host.view(REFEREE).desk).toMatchObject({ lastDie: 1, canRestart: true, takesBack: null })

  host.rule({ type: 'drop-die' })
  expect(host.match.turn).toMatchObject({ answers: ['duck'], thrown: [], die: 6 })
  host.typeDice([2])
  host.rule({ type: 'restart' })
  expect(host.match.turn).toMatchObject({ answers: [], thrown: [], question: { seat: 2 } })

  host.answer(2, 'duck')
  host.typeDice([6])
  host.answer(2, 'take', 1)
  host.answer(0, 'take', 2)
  expect(host.match.rounds).toMatchObject([{ round: 1, dice: [{ value: 6 }], scene: [2, 3, 2] }])
  expect(host.view(REFEREE).desk).toMatchObject({ canRestart: false, takesBack: 1 })
  expect(told(host, false)).toEqual([
    'The game master takes back the last real die, which showed 1.',
    'The game master starts round 1 over, with the same moves.',
  ])
})

test('a yes or no is not told as a number', () => {
  const host = table({}, disciplineById('devices'), { duelists: [{ name: 'Ysolde' }, {}] })
  host.rule({ type: 'adjust', seat: 0, key: 'device1.destroyed', value: 1 })
  expect(told(host, false)).toEqual([
    'The game master rules “The wand is destroyed” true for Ysolde.',
  ])
})
