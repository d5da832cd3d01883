import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pick } from '../dice.ts'
import { runScript } from '../script/index.ts'
import { anyDuelists, playOut } from '../skirmish/fixtures/play-out.ts'
import { seatsInPlay } from '../skirmish/sides.ts'
import { EVERY_COMPOSITION } from './fixtures/compositions.ts'
import { freeform } from './freeform.ts'
import { READY_MADE } from './ready-made.ts'

const anySetup = fc.record({
  rules: fc.record({
    roundLimit: fc.integer({ min: 1, max: 25 }),
    refereed: fc.boolean(),
    formulasOnly: fc.boolean(),
    wildMagic: fc.boolean(),
  }),
  duelists: anyDuelists(READY_MADE),
})

function anyMove(state, seat, choose) {
  const plain = pick(freeform.choices(state, seat), choose)
  expect(freeform.objection(state, seat, plain)).toBeNull()
  const target = pick(seatsInPlay(state.duelists), choose)
  const fancy = pick(
    [
      { ...plain, fudge: true },
      plain.cast ? { ...plain, target } : plain,
      { describe: 'Fog', target },
      { compose: pick(EVERY_COMPOSITION, choose), target },
      { compose: pick(EVERY_COMPOSITION, choose) },
    ],
    choose,
  )
  return freeform.objection(state, seat, fancy) ? plain : fancy
}

const forAnyDuel = (check) =>
  fc.assert(
    fc.property(anySetup, fc.string(), (setup, seed) =>
      check(playOut(freeform, setup, seed, anyMove)),
    ),
    { seed: 7, numRuns: 40 },
  )

test('every duel ends, and its script replays to the same end', () => {
  forAnyDuel(({ rounds, script }) => {
    const { state } = rounds.at(-1)
    expect(state.result).not.toBeNull()
    expect(runScript(JSON.parse(JSON.stringify(script))).run.rounds.at(-1).state).toEqual(state)
  })
})

test('every event is told in whole sentences', () => {
  forAnyDuel(({ rounds }) => {
    const told = rounds.flatMap(({ events }) =>
      events.flatMap((each) => freeform.narrate(each, [])),
    )
    expect(told.filter((line) => !/^“?[A-Z].*\.$/.test(line))).toEqual([])
    expect(told.join()).not.toMatch(/undefined|null|NaN/)
  })
})

test('a veiled duelist shows no trait, and no roll that would give one away', () => {
  forAnyDuel(({ rounds, script: { duelists } }) => {
    const veils = duelists.map(({ veiled }) => veiled)
    for (const { state, events } of rounds) {
      expect(freeform.scene(state).duelists.map(({ traits }) => traits === null)).toEqual(veils)
      for (const { seat, target, roll, contest } of events) {
        if (roll) expect(roll.result === null).toBe(veils[seat])
        if (contest) expect(contest.caster.result === null).toBe(veils[seat])
        if (contest) expect(contest.target.result === null).toBe(veils[target])
      }
    }
  })
})

test('a question is asked only where there is a game master', () => {
  forAnyDuel(({ asked, script }) => {
    expect(asked.length === 0 || script.rules.refereed).toBe(true)
  })
})
