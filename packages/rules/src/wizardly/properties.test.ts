import fc from 'fast-check'
import { expect, test } from 'vitest'
import { playRound, startBout } from '../bout.ts'
import { pick } from '../dice.ts'
import { roundDice } from '../match/seals.ts'
import { anySetup } from './fixtures/any-setup.ts'
import { wizardly } from './wizardly.ts'

const QUICK = { seed: 7, numRuns: 150 }

/** Random play, one round in ten missed, for as long as the duel lasts or the limit allows. */
function playOut(setup, seed) {
  const choose = roundDice(seed, [], 0)
  const rounds = []
  let bout = startBout(wizardly, setup)
  while (!wizardly.result(bout.state) && rounds.length <= setup.rules.roundLimit) {
    const moves = [0, 1].map((seat) =>
      choose(10) === 1 ? null : pick(wizardly.choices(bout.state, seat), choose),
    )
    const roll = roundDice(seed, [], rounds.length + 1)
    const played = playRound(wizardly, bout, moves, { roll, answers: [] })
    bout = played.bout
    rounds.push({ moves, events: played.events, state: bout.state })
  }
  return rounds
}

const forAnyDuel = (check) =>
  fc.assert(
    fc.property(anySetup, fc.string(), (setup, seed) => check(playOut(setup, seed), setup)),
    QUICK,
  )

test('a duel resumed from any open position stands as it did, and a decided one is not resumed', () => {
  forAnyDuel((rounds) => {
    for (const { state } of rounds) {
      const scene = wizardly.scene(state)
      const setup = wizardly.resume(scene)
      if (['stun', 'prestige', 'disgrace'].includes(state.result?.by)) expect(setup).toBeNull()
      else expect(wizardly.scene(wizardly.start(wizardly.setup.parse(setup)))).toEqual(scene)
    }
  })
})

test('every duel ends, by its round limit at the latest', () => {
  forAnyDuel((rounds, setup) => {
    expect(rounds.at(-1).state.result).not.toBeNull()
    expect(rounds.length).toBeLessThanOrEqual(setup.rules.roundLimit)
  })
})

test('swapping seats mirrors every round and the result', () => {
  forAnyDuel((rounds, setup) => {
    let bout = startBout(wizardly, { ...setup, duelists: setup.duelists.toReversed() })
    for (const { moves, events, state } of rounds) {
      const throws = events.flatMap(({ outcome }) => outcome.initiative?.throws ?? [])
      const dice = throws.flatMap((pair) => pair.toReversed())
      const roll = () => dice.shift() ?? expect.unreachable('The mirror threw more dice')
      bout = playRound(wizardly, bout, moves.toReversed(), { roll, answers: [] }).bout
      const { duelists, result } = state
      expect(bout.state.duelists).toEqual(duelists.toReversed())
      expect(bout.state.result).toEqual(
        result && { ...result, winner: result.winner === null ? null : 1 - result.winner },
      )
    }
  })
})

test('every exchange is told in whole sentences', () => {
  forAnyDuel((rounds) => {
    for (const event of rounds.flatMap(({ events }) => events)) {
      const told = wizardly.narrate(event, ['Ash', 'Birch']).join(' ')
      expect(told).toMatch(/^[A-Z].*\w\.$/)
      expect(told).not.toMatch(/undefined|null|NaN/)
    }
  })
})
