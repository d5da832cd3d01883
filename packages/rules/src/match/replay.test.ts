import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { pick } from '../dice.ts'
import { playScript, scriptSchema } from '../script/index.ts'
import { anySetup } from '../wizardly/fixtures/any-setup.ts'
import { wizardly } from '../wizardly/wizardly.ts'
import { scriptOf } from './chronicle.ts'
import { Host } from './fixtures/host.ts'
import { melee } from './fixtures/melee.ts'
import { applyEntry, openMatch } from './fold.ts'
import { roundDice } from './seals.ts'

const stored = (value) => JSON.parse(JSON.stringify(value))

/** Plays to the end at random, with the odd timeout, restart and resignation. */
function playOut(host, seed) {
  const roll = roundDice(seed, [], 0)
  while (!host.match.result) {
    host.now += roll(1000)
    const seat = pick(host.view().awaited, roll)
    const { question, choices } = host.view(seat)
    const whim = roll(40)
    if (whim <= 4) host.timeOut()
    else if (whim === 5) host.append({ type: 'resume' })
    else if (whim === 6) host.resign(roll(host.match.players.length) - 1)
    else if (question)
      expect(host.answer(seat, pick(question.options, roll), question.index)).toBe('ok')
    else expect(host.move(seat, pick(choices, roll), { entropy: `${roll(99)}` })).toBe('ok')
  }
  return host
}

function replayScript({ match }) {
  const { discipline, setup } = match.charter
  // The frame admits only registered disciplines, which the toy is not.
  const script = scriptSchema.parse(stored(scriptOf('wizardly', setup, match, [])))
  return playScript(discipline, script)
}

describe.each([
  ['a Wizardly Duel', wizardly, anySetup],
  ['a melee of three', melee, fc.constant({})],
])('%s', (_, discipline, setups) => {
  const forAnyMatch = (check) =>
    fc.assert(
      fc.property(setups, fc.string({ minLength: 4 }), (setup, seed) =>
        check(playOut(new Host(discipline, setup).seatAll(), seed)),
      ),
      { seed: 11, numRuns: 100 },
    )

  test('is the same after a replay of its stored log', () => {
    forAnyMatch(({ match, log }) => {
      expect(stored(log).reduce(applyEntry, openMatch(match.charter))).toEqual(match)
      expect(match.position).toBe(log.length)
    })
  })

  test('has a script that replays to the same events and result', () => {
    forAnyMatch((host) => {
      const { rounds, result } = replayScript(host)
      expect(result).toEqual(host.match.result)
      expect(rounds.map(({ events }) => events)).toEqual(
        host.match.rounds.map(({ events }) => events),
      )
    })
  })
})

test('a script replays a move that was aimed at a seat before it resigned', () => {
  const host = new Host(melee).seatAll().play(null, null, 1)
  host.resign(1)
  expect(host.move(0, 1)).toBe('move.invalid')
  host.play('rest')
  expect(replayScript(host).rounds).toHaveLength(1)
})
