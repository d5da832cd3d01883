import { describe, expect, test } from 'vitest'
import { spar } from './fixtures/spar.ts'

const fumbles = (rounds) => spar(rounds).exchanges[0].plays.map(({ fumble }) => fumble)

describe('duties', () => {
  test('a Feint obliges an attack, and a Lunge a defence', () => {
    expect(spar(['feint dodge']).duty[0]).toBe('attack')
    expect(spar(['lunge flick']).duty[0]).toBe('defence')
  })

  test('a beaten Feint still obliges an attack', () => {
    expect(fumbles(['feint flick', 'parry parry'])).toEqual(['attack', null])
  })

  test('a beaten Lunge still obliges a defence', () => {
    expect(fumbles(['lunge parry', 'flick parry'])).toEqual(['defence', null])
  })

  test('a Feint is a defence, so it may follow a Lunge but not a Feint', () => {
    expect(fumbles(['lunge feint', 'feint feint'])).toEqual([null, 'attack'])
  })

  test('a duty that is met is over', () => {
    expect(spar(['feint flick', 'flick dodge']).duty).toEqual([null, null])
  })
})

describe('fumbles', () => {
  test('against a fumble, even the weaker move succeeds with its full effects', () => {
    expect(spar(['feint flick', 'parry lunge'])).toMatchObject({
      prestige: [0, 2],
      damage: [12, 0],
      duty: ['recover', 'defence'],
    })
  })

  test('a defence succeeds against a fumble too', () => {
    expect(spar(['feint flick', 'dodge dodge']).prestige).toEqual([-2, -1])
  })

  test('two fumbles are a Nil', () => {
    expect(spar(['feint feint 2 1', 'parry feint']).prestige).toEqual([0, -2])
  })

  test('a fumble ends the duty and creates none', () => {
    expect(spar(['feint flick', 'feint flick']).duty).toEqual([null, null])
    expect(spar(['lunge parry', 'lunge flick']).duty).toEqual([null, null])
  })
})

describe('disarming', () => {
  test('a successful Lunge disarms, and that replaces any other duty', () => {
    expect(spar(['lunge lunge 6 1']).duty).toEqual(['defence', 'recover'])
  })

  test('a Dodge recovers the wand even when it is beaten', () => {
    expect(spar(['lunge flick', 'feint dodge'])).toMatchObject({
      winners: [0],
      duty: ['attack', null],
    })
  })

  test.each(['feint', 'parry', 'flick', 'lunge', 'swish', '-'])(
    '%s without a wand is a fumble, and leaves it lying',
    (move) => {
      const after = spar(['lunge flick', `parry ${move}`])
      expect(after).toMatchObject({ winners: [0], duty: [null, 'recover'] })
    },
  )
})

describe('a missed round', () => {
  test('is a fumble', () => {
    expect(spar(['- swish'])).toMatchObject({ prestige: [0, 1], damage: [6, 0] })
    expect(spar(['- -']).prestige).toEqual([-1, -1])
  })

  test('ends a duty', () => {
    expect(spar(['feint flick', '- flick']).duty).toEqual([null, null])
  })
})
