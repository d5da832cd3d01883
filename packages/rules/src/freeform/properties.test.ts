import fc from 'fast-check'
import { expect, test } from 'vitest'
import { playRound, startBout } from '../bout.ts'
import { pick, recordingDice } from '../dice.ts'
import { roundDice } from '../match/seals.ts'
import { runScript } from '../script/index.ts'
import { seatsInPlay } from '../skirmish/sides.ts'
import { freeform } from './freeform.ts'
import { READY_MADE } from './ready-made.ts'

const anySetup = fc.record({
  rules: fc.record({
    roundLimit: fc.integer({ min: 1, max: 25 }),
    refereed: fc.boolean(),
    formulasOnly: fc.boolean(),
    wildMagic: fc.boolean(),
  }),
  duelists: fc
    .array(fc.tuple(fc.constantFrom(...Object.values(READY_MADE)), fc.nat(2), fc.boolean()), {
      minLength: 2,
      maxLength: 8,
    })
    .map((seats) =>
      seats.map(([sheet, side, veiled], seat) => ({
        ...sheet,
        veiled,
        side: seat < 2 ? seat : side,
      })),
    ),
})

function anyMove(state, seat, choose) {
  if (state.duelists[seat].out || choose(12) === 1) return null
  const plain = pick(freeform.choices(state, seat), choose)
  expect(freeform.objection(state, seat, plain)).toBeNull()
  const target = pick(seatsInPlay(state.duelists), choose)
  const fancy = pick(
    [
      { ...plain, fudge: true },
      plain.cast ? { ...plain, target } : plain,
      { describe: 'Fog', target },
    ],
    choose,
  )
  return freeform.objection(state, seat, fancy) ? plain : fancy
}

function playOut(setup, seed) {
  const choose = roundDice(seed, [], 0)
  const rounds = []
  let bout = startBout(freeform, freeform.setup.parse(setup))
  while (!freeform.result(bout.state) && rounds.length <= setup.rules.roundLimit) {
    const moves = setup.duelists.map((_, seat) => anyMove(bout.state, seat, choose))
    const answers = []
    for (;;) {
      const { roll, rolls } = recordingDice(roundDice(seed, [], rounds.length + 1))
      const played = playRound(freeform, bout, moves, { roll, answers })
      if (played.question) {
        expect(setup.rules.refereed).toBe(true)
        answers.push(pick(played.question.options, choose))
        continue
      }
      bout = played.bout
      const script = { moves, answers, dice: rolls.map(({ value }) => value) }
      rounds.push({ script, events: played.events, state: bout.state })
      break
    }
  }
  return rounds
}

const forAnyDuel = (check) =>
  fc.assert(
    fc.property(anySetup, fc.string(), (setup, seed) => check(playOut(setup, seed), setup)),
    { seed: 7, numRuns: 40 },
  )

test('every duel ends, and its script replays to the same end', () => {
  forAnyDuel((rounds, setup) => {
    const { state } = rounds.at(-1)
    expect(state.result).not.toBeNull()
    const script = { discipline: 'freeform', ...setup, rounds: rounds.map(({ script }) => script) }
    expect(runScript(JSON.parse(JSON.stringify(script))).run.rounds.at(-1).state).toEqual(state)
  })
})

test('every event is told in whole sentences', () => {
  forAnyDuel((rounds) => {
    const told = rounds.flatMap(({ events }) =>
      events.flatMap((each) => freeform.narrate(each, [])),
    )
    expect(told.filter((line) => !/^[A-Z].*\.$/.test(line))).toEqual([])
    expect(told.join()).not.toMatch(/undefined|null|NaN/)
  })
})

test('a veiled duelist shows no trait, and no roll that would give one away', () => {
  forAnyDuel((rounds, { duelists }) => {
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
