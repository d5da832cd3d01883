import { expect, test } from 'vitest'
import { duelOf, play } from './fixtures/spar.ts'
import { levelName } from './ladder.ts'
import { castingOdds, FOUR_DICE, landingOdds } from './odds.ts'
import { judgeCasting, judgeContest } from './rolls.ts'

const at = (level, fudge = false) => ({ level, fudge })

test('the ladder runs from Terrible to Legendary, and beyond', () => {
  expect([-4, -3, -2, -1, 0, 1, 2, 3, 4, 5].map(levelName).join()).toBe(
    'Terrible −1,Terrible,Poor,Mediocre,Fair,Good,Great,Superb,Legendary,Legendary +1',
  )
})

test('4dF falls 1, 4, 10, 16, 19, 16, 10, 4 and 1 times in 81', () => {
  expect(FOUR_DICE.map(({ ways }) => ways)).toEqual([1, 4, 10, 16, 19, 16, 10, 4, 1])
})

test('a spell fails below its difficulty, strains at 0 or 1 over, and is free at 2', () => {
  expect([-1, 0, 1, 2].map((natural) => judgeCasting(at(2), 2, natural).verdict)).toEqual([
    'failed',
    'strained',
    'strained',
    'clean',
  ])
})

test('a natural −4 always fails and a natural +4 always works, whatever the margin', () => {
  expect(judgeCasting(at(6), -2, -4).verdict).toBe('botched')
  expect(judgeCasting(at(-3), 2, 4).verdict).toBe('perfect')
})

test('a Fudge point adds 1 where that helps, and neither makes nor undoes a natural roll', () => {
  expect(judgeCasting(at(2, true), 2, -1)).toEqual({ verdict: 'strained', fudged: true })
  expect(judgeCasting(at(2, true), 2, 1)).toEqual({ verdict: 'clean', fudged: true })
  expect(judgeCasting(at(2, true), 2, 0)).toEqual({ verdict: 'strained', fudged: false })
  expect(judgeCasting(at(6, true), -2, -4)).toEqual({ verdict: 'botched', fudged: false })
  expect(judgeCasting(at(-3, true), 2, 3)).toEqual({ verdict: 'failed', fudged: false })
})

test('a tie resists, and two Fudge points cancel', () => {
  expect(judgeContest(at(1), at(1), 0).lands).toBe(false)
  expect(judgeContest(at(1, true), at(1), 0).lands).toBe(true)
  expect(judgeContest(at(1, true), at(1, true), 0)).toEqual({
    lands: false,
    casterFudged: true,
    targetFudged: true,
  })
})

test('a spell at the caster’s own level works 50 times in 81, and freely 15', () => {
  expect(castingOdds(at(2), 2)).toMatchObject({ works: 50 / 81, free: 15 / 81, strains: 36 / 81 })
})

test.each([
  [false, false],
  [true, false],
  [true, true],
])('the odds shown are those of the round itself (Fudge %s, wild %s)', (fudge, wildMagic) => {
  const duel = duelOf([{}, {}], { wildMagic })
  const moves = [{ cast: 'lightning', fudge }, null]
  let hits = 0
  for (const cast of FOUR_DICE) {
    if (cast.total + Number(fudge) < 0) continue
    for (const attack of FOUR_DICE) {
      for (const defence of FOUR_DICE) {
        const contest = wildMagic && cast.total === 4 ? [] : [attack.total, defence.total]
        const { wounds } = play(duel, moves, [cast.total, ...contest])
        if (wounds[1] > 0) hits += cast.ways * attack.ways * defence.ways
      }
    }
  }
  expect(landingOdds(at(2, fudge), 2, at(1), wildMagic)).toBeCloseTo(hits / 81 ** 3, 12)
})
