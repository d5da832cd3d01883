import { RANKS } from '@wandplay/rules'
import { wizardly } from '@wandplay/rules/wizardly'
import { expect, test } from 'vitest'
import { AT_RANDOM } from '../../bot.ts'
import { spar } from '../../spar.ts'
import { chancesIn } from './debrief.ts'
import { botOf, setupAgainst } from './opponent.ts'
import { pupilOf } from './pupils.ts'
import { ACADEMY } from './roster.ts'

const called = (id) => ACADEMY.find((opponent) => opponent.id === id)
const duel = (opponent, pupil, seed = 'a') =>
  spar({
    discipline: wizardly,
    setup: setupAgainst(opponent),
    strategies: [pupil, botOf(opponent)],
    seed,
  })
const inTurn = (...picks) => ({ choose: ({ rounds }) => picks[rounds.length % picks.length] })

test('each perk is faced first, and then lent to the pupil', () => {
  for (const rank of RANKS.slice(1)) {
    const faced = ACADEMY.findIndex(({ sheet }) => sheet.rank === rank)
    expect(ACADEMY.findIndex(({ pupil }) => pupil === rank)).toBe(faced + 1)
    expect(faced).toBeGreaterThan(0)
  }
})

test.each(ACADEMY)('$name never fumbles', (opponent) => {
  const plays = [...'abcd']
    .flatMap((seed) => duel(opponent, AT_RANDOM, seed).rounds)
    .flatMap(({ events }) => events.flatMap(({ plays }) => plays[1] ?? []))
  expect(plays.length).toBeGreaterThan(8)
  expect(plays.filter(({ fumble }) => fumble)).toEqual([])
})

test('Nan Thistle Feints after every Parry', () => {
  const moves = duel(called('thistle'), inTurn('parry')).rounds.map(({ moves }) => moves[1])
  const sequels = moves.filter((_, round) => moves[round - 1] === 'parry')
  expect(new Set(sequels)).toEqual(new Set(['feint']))
})

test('a debrief counts the chances that a habit gave, and not the Dodges that a disarming forced', () => {
  const pip = called('pip')
  expect(chancesIn(pip, duel(pip, pupilOf('pip')))).toEqual({ chances: 3, taken: 3 })
  expect(chancesIn(pip, duel(pip, inTurn('parry')))).toEqual({ chances: 10, taken: 0 })
})

test('a debrief counts no unopposed move, and knows what a Grand Master foresaw', () => {
  const [oakum, sibyl] = [called('oakum'), called('sibyl')]
  expect(chancesIn(oakum, duel(oakum, pupilOf('oakum')))).toEqual({ chances: 7, taken: 7 })
  const foreseen = duel(sibyl, inTurn(['swish', 'lunge']))
  const first = { ...foreseen, rounds: foreseen.rounds.slice(0, 1) }
  expect(chancesIn(sibyl, first)).toEqual({ chances: 2, taken: 2 })
})
