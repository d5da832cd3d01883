import fc from 'fast-check'
import { expect, inject, test } from 'vitest'
import { pick } from '../dice.ts'
import { REFEREE } from '../discipline.ts'
import { DISCIPLINES, disciplineById } from '../disciplines.ts'
import { describeIssue } from '../schema.ts'
import { playScript, runScript, scriptFrame } from '../script/index.ts'
import { scriptOf } from './chronicle.ts'
import { Host } from './fixtures/host.ts'
import { roundDice } from './seals.ts'

const encounter = (discipline, duelists, realDice = false) => {
  const referee = { player: 'gm', hiddenSeed: 'hidden', realDice, peeks: false }
  return new Host(discipline, { rules: { refereed: true }, duelists }, null, referee).seatAll()
}

function stumbleOn(host, roll, anyone) {
  const { awaited, desk } = host.view(REFEREE)
  const seat = roll(host.match.players.length) - 1
  const { question } = host.match.turn
  const chance = roll(20)
  if (chance <= 2) return host.reinforce(...Array.from({ length: chance }, anyone))
  if (chance === 3) return host.rule({ type: 'take-back' })
  if (chance === 4) return host.rule({ type: 'disqualify', seat })
  if (chance === 5) {
    const { key, min, max } = pick(desk.dials[seat], roll)
    return host.rule({ type: 'adjust', seat, key, value: pick([min, max], roll) })
  }
  if (question) return host.append({ type: 'answer', answer: question.options[0] })
  const mover = pick(awaited, roll)
  if (mover !== REFEREE) host.move(mover, pick(host.view(mover).choices, roll))
}

test.each(DISCIPLINES.filter(({ reinforce }) => reinforce))(
  'in $id, reinforcements among any moves and rulings leave a script that plays the same',
  (discipline) => {
    const sheets = Object.values(discipline.campaign.readyMade)
    const property = fc.property(fc.string(), (seed) => {
      const roll = roundDice(seed, [], 0)
      const anyone = () => ({ ...pick(sheets, roll), side: roll(3) - 1, veiled: roll(2) > 1 })
      const host = encounter(
        discipline,
        [0, 1].map((side) => ({ ...anyone(), side })),
      )
      for (let step = 0; step < 60; step++) stumbleOn(host, roll, anyone)

      const { setup, rounds, turn, opening } = host.match
      const { discipline: _, ...script } = scriptOf('', setup, host.match, [])
      const run = playScript(discipline, scriptFrame.parse(script))
      expect(discipline.scene(run.opening)).toEqual(opening)
      expect(run.rounds.map(({ state, events }) => [discipline.scene(state), events])).toEqual(
        rounds.map(({ scene, events }) => [scene, events]),
      )
      expect(run.result).toEqual(discipline.result(turn.bout.state))
    })
    fc.assert(property, { seed: 1, numRuns: inject('long') ? 150 : 15 })
  },
)

test('nobody comes in while a round has stopped, or into a formal duel', () => {
  const host = encounter(disciplineById('sculpt'), [{}, {}], true)
  host.play(
    { action: 'wait' },
    host.view(1).choices.find(({ action }) => action === 'cast'),
  )
  expect(host.view(REFEREE).desk.die).not.toBeNull()
  expect(host.reinforce({ side: 1 })).toBe('ruling.invalid')
  host.typeDice([])
  expect(host.reinforce({ side: 2 })).toBe('ok')

  const formal = { discipline: 'wizardly', rounds: [], reinforcements: [{ round: 1, seat: 1 }] }
  expect(describeIssue(runScript(formal).fault)).toContain('one against one')
})

test.each([
  [[{ round: 1, seat: 0 }], 'seat 2 is next'],
  [[{ round: 3, seat: 2 }], 'never gets past round 1'],
  [[1, 2].map((seat) => ({ round: 1, seat })), 'two sides must be there'],
])('a script’s reinforcements %j are refused', (reinforcements, cause) => {
  const script = { discipline: 'sculpt', duelists: [{}, {}, {}], rounds: [], reinforcements }
  expect(describeIssue(runScript(script).fault)).toContain(cause)
})
