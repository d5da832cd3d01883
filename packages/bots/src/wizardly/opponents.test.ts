import { pick } from '@wandplay/rules'
import { MOVES, matchups, wizardly } from '@wandplay/rules/wizardly'
import fc from 'fast-check'
import { describe, expect, inject, test } from 'vitest'
import { spar } from '../spar.ts'
import { wizardlyAnalyst } from './analyst.ts'
import { apprentice } from './apprentice.ts'
import { chancesWith, leanedMix } from './dilemma.ts'
import { npc } from './npc.ts'
import { bestPlay, ownLibrary, playtest, randomLegal, repeating } from './playtest.ts'
import { search } from './search.ts'
import { archmage, mentalist } from './thinkers.ts'

const library = ownLibrary()
const { solution } = await library.consult(wizardlyAnalyst, 'level')
const opening = (setup = {}) => wizardly.start(wizardly.setup.parse(setup))
const run = (players, count, setup = {}) => playtest({ library, players, setup }, count)
const wins = async (...terms) => (await run(...terms)).firstSeatWins

test('the Apprentice never fumbles, so it beats the Dicer, and loses to the Archmage', async () => {
  const { duels, firstSeatWins } = await run([apprentice, npc], 300)
  const plays = duels.flatMap(({ rounds }) => rounds.map(({ events }) => events[0].plays[0]))
  expect(plays.filter(({ fumble }) => fumble)).toEqual([])
  expect(firstSeatWins).toBeGreaterThan(0.6)
  expect(await wins([apprentice, archmage], 300)).toBeLessThan(0.35)
})

test('a leaned mix never risks more than its stake', () => {
  const dilemma = solution.dilemma(opening(), 1)
  const within = fc.property(fc.nat(5), fc.nat(300), (reply, thousandths) => {
    const expected = MOVES.map((_, move) => Number(move === reply))
    const chances = chancesWith(dilemma, leanedMix(dilemma, expected, thousandths / 1000))
    expect(Math.min(...chances)).toBeGreaterThan(dilemma.worth - thousandths / 1000 - 1e-9)
    expect(chances[reply]).toBeGreaterThan(chancesWith(dilemma, dilemma.mix)[reply] - 1e-9)
  })
  fc.assert(within, { seed: 7 })
})

describe('the Archmage', () => {
  test('plays the very moves of the solution against someone who does not stall', async () => {
    const attacker = repeating('flick', 'parry', 'swish')
    const movesBy = async (player) =>
      (await run([player, attacker], 20)).duels.map(({ rounds }) =>
        rounds.map(({ moves }) => moves),
      )
    expect(await movesBy(archmage)).toEqual(await movesBy(bestPlay(solution)))
  })

  test.each([
    ['only dodges', repeating('dodge')],
    ['only parries', repeating('parry')],
    ['dodges or parries at random', { choose: (_, roll) => pick(['dodge', 'parry'], roll) }],
  ])(
    'beats someone who %s long before the limit, as the bare solution does not',
    async (_, foe) => {
      const pressed = await run([archmage, foe], 100)
      expect(pressed.firstSeatWins).toBeGreaterThan(0.97)
      expect(pressed.rounds).toBeLessThan(25)
      expect(await wins([bestPlay(solution), foe], 100)).toBeLessThan(0.7)
    },
  )

  test('cannot be baited by someone who stalls and then lunges', async () => {
    const bait = {
      choose({ rounds, scene, seat }) {
        const free = scene.duelists[seat].duty === null
        return free && rounds.length >= 7 && rounds.length % 3 === 1 ? 'lunge' : 'dodge'
      },
    }
    expect(await wins([archmage, bait], 300)).toBeGreaterThan(0.5)
  })
})

describe('the Mentalist', () => {
  const longer = fc.array(fc.constantFrom(...MOVES), { minLength: 3, maxLength: 6 })
  const patterns = [
    ...MOVES.flatMap((first) => MOVES.map((second) => [first, second])),
    ...fc.sample(longer, { seed: 7, numRuns: inject('long') ? 40 : 5 }),
  ]

  test('wins nine of ten duels against each short pattern', async () => {
    for (const pattern of patterns) {
      expect(await wins([mentalist, repeating(...pattern)], 10), `${pattern}`).toBeGreaterThan(0.89)
    }
  })

  test('does so when the pattern runs on from duel to duel, or gives way to duties', async () => {
    for (const pattern of patterns.slice(-20)) {
      let made = 0
      const running = { choose: () => pattern[made++ % pattern.length] }
      const dutiful = {
        choose({ rounds, scene, seat }) {
          const { duty } = scene.duelists[seat]
          return duty
            ? duty === 'attack'
              ? 'flick'
              : 'dodge'
            : pattern[rounds.length % pattern.length]
        },
      }
      expect(await wins([mentalist, running], 10), `${pattern}`).toBeGreaterThan(0.89)
      expect(await wins([mentalist, dutiful], 10), `${pattern}`).toBeGreaterThan(0.89)
    }
  })

  test('remembers an opening from earlier duels', async () => {
    const { duels } = await run([mentalist, repeating('swish', 'dodge', 'flick')], 10)
    for (const { rounds } of duels.slice(3)) {
      expect(matchups('swish').losesTo).toContain(rounds[0].moves[0])
    }
  })

  test('holds its own against someone who feigns a habit and then punishes the answer', async () => {
    const trickster = {
      choose({ rounds, scene, seat }) {
        if (scene.duelists[seat].duty) return 'dodge'
        return rounds.length % 4 === 3 ? 'lunge' : 'parry'
      },
    }
    expect(await wins([mentalist, trickster], 100)).toBeGreaterThan(0.5)
  })
})

describe('under rules that are not solved', () => {
  const both = (duelist) => ({ duelists: [duelist, duelist] })
  const UNSOLVED = [
    ['Masters', both({ rank: 'master' })],
    ['competition rules', { rules: { caldwen: true, gentlefolk: true, disgrace: true } }],
    ['unequal HP', { duelists: [{ hp: 28 }, { hp: 30 }] }],
    ['wands', both({ wand: 3 })],
    ['a short limit', { rules: { roundLimit: 3 } }],
  ]

  test.each(UNSOLVED)('with %s, the Archmage beats random legal moves', async (_, setup) => {
    expect(await wins([archmage, randomLegal], inject('long') ? 40 : 10, setup)).toBeGreaterThan(
      0.6,
    )
  })

  test.each([
    ...UNSOLVED,
    ['a Grand Master', { duelists: [{ rank: 'grand-master' }, { hp: 9999, rank: 'master' }] }],
  ])('with %s, the match takes every move that the bots make', async (_, setup) => {
    const briefing = { opening: opening(setup), library: null, pastDuels: async () => [] }
    for (const foe of [npc, apprentice, await archmage.study(briefing)]) {
      const strategies = [await mentalist.study(briefing), foe]
      expect(spar({ discipline: wizardly, setup, strategies, seed: foe.id }).result).not.toBeNull()
    }
  })

  test('a Grand Master’s search heeds what it has foreseen', () => {
    const duel = opening({ duelists: [{ rank: 'grand-master' }, {}] })
    expect(search(duel, 0, 'attack').replies).toEqual(['flick', 'lunge', 'swish'])
  })

  test('a search past the round limit, as after take-backs, still gives a mix', () => {
    expect(search({ ...opening(), roundsPlayed: 70 }, 0).worth).toBeCloseTo(0.5)
  })
})
