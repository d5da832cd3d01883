import { runScript } from '@wandplay/rules/script'
import { MOVES, wizardly } from '@wandplay/rules/wizardly'
import { expect, test } from 'vitest'
import { spar } from '../../spar.ts'
import { wizardlyAnalyst } from '../analyst.ts'
import { bestPlay, ownLibrary, playtest, randomLegal, repeating } from '../playtest.ts'

const library = ownLibrary()
const analysis = await library.consult(wizardlyAnalyst, 'level')
const reviewed = (duel) => analysis.review(duel, ['Ash', 'Birch'])

function reviewOf(...rounds) {
  const withdrawals =
    rounds.at(-1)?.seat === undefined ? [] : [{ ...rounds.pop(), round: rounds.length + 1 }]
  const script = rounds.map(([first, second, ...dice]) => ({ moves: [first, second], dice }))
  const { run } = runScript({ discipline: 'wizardly', rounds: script, withdrawals })
  const played = run.rounds.map(({ state }, index) => ({ ...script[index], scene: state }))
  return reviewed({ opening: wizardly.start(run.setup), rounds: played, result: run.result })
}

test('between two sound moves, the whole swing is the guess', () => {
  const { opening, rounds, seats, turningPoint } = reviewOf(['lunge', 'flick'])
  expect(opening).toBe(0.5)
  expect(rounds[0]).toMatchObject({ guess: expect.closeTo(0.222, 2), dice: 0, ending: 0 })
  expect(rounds[0].choices).toMatchObject([
    { move: 'lunge', cost: 0, grade: 'best' },
    { move: 'flick', cost: 0, grade: 'best' },
  ])
  expect(seats.map(({ accuracy }) => accuracy)).toEqual([1, 1])
  expect(turningPoint.text).toBe(
    'In round 1, Ash’s Lunge met Birch’s Flick, and Ash’s chance rose from 50% to 72%. That was mostly the guess.',
  )
})

test('an opening Swish is outside the best mix, and yet breaks even against it', () => {
  const { mix, cost } = reviewOf(['swish', 'dodge']).rounds[0].choices[0]
  const against = (move) => {
    const { winChance, dice } = reviewOf(['swish', move, ...(move === 'flick' ? [6, 1] : [])])
      .rounds[0]
    return winChance - dice
  }
  const worth = mix.reduce((sum, { move, share }) => sum + (share && share * against(move)), 0)
  expect(mix.find(({ move }) => move === 'swish').share).toBe(0)
  expect(worth).toBeCloseTo(0.5, 3)
  expect(cost).toBe(0)
})

test('in a race between equal moves, the whole swing is the dice', () => {
  const { rounds, seats, turningPoint } = reviewOf(['lunge', 'lunge', 2, 5])
  expect(rounds[0]).toMatchObject({ guess: 0, dice: expect.closeTo(-0.222, 2) })
  expect(seats[1].dice).toBe(-rounds[0].dice)
  expect(turningPoint.text).toMatch(/Birch’s chance rose.*mostly the dice/)
})

test('a fumble and a missed round have their cost', () => {
  const { rounds } = reviewOf(['lunge', 'flick'], ['parry', 'swish'])
  expect(rounds[1].choices[1].grade).toBe('blunder')
  expect(reviewOf([null, 'dodge']).rounds[0].choices[0]).toMatchObject({ grade: 'mistake' })
})

test('five Lunges at five Dodges: each fumble is named with its toll, and none is praised', () => {
  const { rounds, seats } = reviewOf(...Array(5).fill(['lunge', 'dodge']))
  const own = rounds.map(({ choices }) => choices[0])
  const fumble = {
    hp: 0,
    prestige: 2,
    text: 'Lunge was a fumble: a Lunge must be followed by a defence. It cost 2 Prestige.',
  }
  expect(own.map((choice) => choice.fumble)).toEqual([null, fumble, null, fumble, null])
  expect(own.map(({ grade }) => grade)).toEqual(['best', 'mistake', 'best', 'mistake', 'best'])
  expect(seats[0].accuracy).toBeCloseTo(0.6, 2)

  const struck = reviewOf(['lunge', 'flick'], ['feint', 'swish']).rounds[1].choices[1]
  expect(struck.fumble).toMatchObject({ hp: 3, prestige: 1 })
})

test('a round shows what would have punished the habit so far, and knows nothing of later rounds', () => {
  const five = Array(5).fill(['lunge', 'dodge'])
  const reads = reviewOf(...five).rounds.map(({ choices }) => choices[0].read)
  expect(reads.slice(0, 3)).toEqual([null, null, null])
  const { habit, move, winChances } = reads[4]
  expect(habit).toBe('Birch chose Dodge 4 times out of 4.')
  expect(['feint', 'flick']).toContain(move)
  expect(winChances[move]).toBeGreaterThan(winChances.lunge + 0.02)
  expect(reviewOf(...five.slice(1), ['lunge', 'parry']).rounds[4].choices[0].read).toEqual(reads[4])
})

test('a resignation takes the rest of the chance, and from ahead it is the turning point', () => {
  const { rounds, withdrawal, turningPoint } = reviewOf(['lunge', 'flick'], { seat: 0 })
  expect(withdrawal).toEqual({
    seat: 0,
    by: 'resignation',
    winChance: 0,
    ending: -rounds[0].winChance,
  })
  expect(turningPoint.text).toBe('After round 1, Ash resigned while ahead, with a chance of 72%.')
  const behind = reviewOf(['lunge', 'flick'], { seat: 1 })
  expect(behind.withdrawal).toMatchObject({
    seat: 1,
    winChance: 1,
    ending: expect.closeTo(0.278, 2),
  })
  expect(behind.turningPoint.text).toContain('Ash’s Lunge met')
  expect(reviewOf(['lunge', 'flick']).withdrawal).toBeNull()
})

test('a forfeit is put down to the ending, and not to luck', () => {
  const last = reviewOf(...Array(3).fill(['parry', null])).rounds.at(-1)
  expect(last).toMatchObject({ winChance: 1, dice: 0 })
  expect(last.ending).toBeGreaterThan(0.3)
})

test('a duel that reaches the limit ends on its result, and the help says what was left out', () => {
  const { rounds, caveats } = reviewOf(...Array(59).fill(['dodge', 'dodge']), ['dodge', 'parry'])
  expect(rounds).toHaveLength(60)
  expect(caveats.join()).toContain('round 60')
  const won = reviewOf(...Array(59).fill(['dodge', 'dodge']), ['feint', 'parry']).rounds.at(-1)
  expect(won.winChance).toBe(0)
  expect(won.ending).toBeLessThan(-0.3)
})

test('a duel with no rounds has nothing to grade', () => {
  expect(reviewOf()).toMatchObject({ rounds: [], turningPoint: null })
  expect(reviewOf().seats[0]).toEqual({ accuracy: null, cost: 0, guess: 0, dice: 0, habit: null })
})

test('the parts of every swing add up, fumbles and missed rounds included', async () => {
  const careless = { choose: (_, roll) => MOVES[roll(8) - 1] ?? null }
  const { duels } = await playtest({ library, players: [careless, careless] }, 100)
  for (const duel of duels) {
    const { opening, rounds, seats } = reviewed(duel)
    for (const [index, { winChance, choices, guess, dice, ending }] of rounds.entries()) {
      const swing = choices[1].cost - choices[0].cost + guess + dice + ending
      expect(winChance - (rounds[index - 1]?.winChance ?? opening)).toBeCloseTo(swing, 6)
    }
    expect(rounds.at(-1).winChance).toBe(1 - duel.result.winner)
    expect(seats.every(({ accuracy }) => accuracy >= 0 && accuracy <= 1)).toBe(true)
  }
})

test('best play is accurate and seldom said to have a habit, and random play is less accurate', async () => {
  const players = [bestPlay(analysis.solution), randomLegal]
  const { mean } = await playtest({ library, players }, 100)
  expect(mean((duel) => reviewed(duel).seats[0].accuracy)).toBeGreaterThan(0.999)
  expect(mean((duel) => reviewed(duel).seats[1].accuracy)).toBeLessThan(0.9)
  expect(mean((duel) => reviewed(duel).seats[0].habit !== null)).toBeLessThan(0.05)
})

test('a habit is named with its cue, and with what beats it', () => {
  const strategies = [repeating('parry', 'flick', 'dodge', 'dodge'), repeating('dodge')]
  const { seats } = reviewed(spar({ discipline: wizardly, strategies, seed: '' }))
  expect(seats[0].habit).toBe(
    'After a Parry of their own, Ash chose Flick 10 times out of 10. An opponent who notices will answer with Lunge.',
  )
  expect(seats[1].habit).toMatch(/^Birch chose Dodge 38 times out of 38\..* Feint or Flick\.$/)
})

test.each([
  [{ duelists: [{ rank: 'skilled' }, {}] }, 'rank perks (Skilled against Basic)'],
  [{ duelists: [{ rank: 'expert' }, { rank: 'skilled' }] }, 'rank perks'],
  [{ duelists: [{ rank: 'master' }, { rank: 'master' }] }, 'rank perks'],
  [{ duelists: [{ hp: 20 }, {}] }, 'unequal HP (20 against 30)'],
  [{ duelists: [{ wand: 1 }, { wand: 1 }] }, 'a wand with a plus'],
  [{ rules: { caldwen: true, gentlefolk: true } }, 'the Caldwen rule and the Gentlefolk rule'],
  [{ rules: { roundLimit: 10 } }, 'a round limit of only 10'],
  [{ duelists: [{ carries: { initiative: 5 } }, {}] }, 'comes to the position'],
])('%j is not solved, and the reason says why', (setup, reason) => {
  const opening = wizardly.start(wizardly.setup.parse(setup))
  expect(wizardlyAnalyst.classify(opening).unsolved).toContain(reason)
})

test('equal ranks below Master have no perks between them, so their duel is level', () => {
  const setup = wizardly.setup.parse({ duelists: [{ rank: 'expert' }, { rank: 'expert' }] })
  expect(wizardlyAnalyst.classify(wizardly.start(setup))).toEqual({ variant: 'level' })
})
