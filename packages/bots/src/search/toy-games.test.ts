import { expect, test } from 'vitest'
import { searchBy } from './search.ts'

const THROWS = ['rock', 'paper', 'scissors']
const BEATS = { rock: 'scissors', paper: 'rock', scissors: 'paper' }

/** One round, whose state ends as the first seat's chance. */
function mixIn(game, view = {}, thought = {}) {
  const rules = {
    lockOrder: () => [[0, 1]],
    choices: () => THROWS,
    objection: () => null,
    result: () => null,
    ...game,
  }
  // Standings are squared.
  const standing = (chance, seat) => Math.sqrt(seat === 0 ? chance : 1 - chance)
  const model = { horizon: 1, guess: () => 0.5, standing }
  const seen = { seat: 0, sides: [0, 1], rounds: [], question: null, ...view }
  const mix = searchBy(rules, model, { view: seen, playouts: 6000, seed: 1, ...thought })
  return Object.fromEntries(mix.map(({ move, share }) => [move, share]))
}

/** Rock, paper and scissors, where a win with rock counts double. */
function resolve(_, [own, other]) {
  const gain = (one, two) => (BEATS[one] === two ? (one === 'rock' ? 0.4 : 0.2) : 0)
  return { state: 0.5 + gain(own, other) - gain(other, own) }
}

test('it finds the one mix that cannot be beaten', () => {
  const { rock, paper, scissors } = mixIn({ resolve })
  for (const miss of [rock - 0.25, paper - 0.5, scissors - 0.25]) {
    expect(Math.abs(miss)).toBeLessThan(0.08)
  }
})

test('it leans from that mix to punish a foe who alternates', () => {
  const rounds = [1, 2, 3, 4, 5, 6].map((round) => ({ moves: ['rock', THROWS[round % 2]] }))
  expect(mixIn({ resolve }, { rounds }).scissors).toBeGreaterThan(0.4)
})

test('it beats a move that it has seen', () => {
  expect(mixIn({ resolve }, {}, { peeked: [null, 'scissors'] })).toEqual({ rock: 1 })
})

test('it gives up a gamble when the other seat locks after it', () => {
  const game = {
    choices: (_, seat) => (seat === 0 ? ['left', 'right', 'stay'] : ['left', 'right']),
    resolve: (_, [own, other]) => ({ state: own === 'stay' ? 0.3 : own === other ? 0 : 1 }),
  }
  expect(mixIn(game).stay).toBeUndefined()
  expect(mixIn({ ...game, lockOrder: () => [[0], [1]] })).toEqual({ stay: 1 })
})

test('it answers a question by what the question tells of the round so far', () => {
  const asking = (die) => ({ seat: 0, prompt: `It shows ${die}`, options: ['odd', 'even'] })
  function guessing(_, __, { roll, answers: [answer] }) {
    const die = roll(6)
    return answer
      ? { state: Number((answer === 'odd') === (die % 2 === 1)) }
      : { question: asking(die) }
  }
  const answerTo = (die) =>
    mixIn({ resolve: guessing }, { move: 'rock', question: { ...asking(die), index: 0 } })
  expect([answerTo(3), answerTo(4)]).toEqual([{ odd: 1 }, { even: 1 }])
})
