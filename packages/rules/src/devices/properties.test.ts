import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isInPlay, playRound, startBout } from '../bout.ts'
import { pick, recordingDice } from '../dice.ts'
import { roundDice } from '../match/seals.ts'
import { runScript } from '../script/run.ts'
import { devices } from './devices.ts'
import { READY_MADE } from './ready-made.ts'

const rules = { roundLimit: 15 }

const anyDuelists = fc
  .array(fc.tuple(fc.constantFrom(...Object.values(READY_MADE)), fc.boolean(), fc.nat(2)), {
    minLength: 2,
    maxLength: 8,
  })
  .map((seats) =>
    seats.map(([sheet, veiled, side], seat) => ({
      ...sheet,
      veiled,
      side: seat < 2 ? seat : side,
    })),
  )

function playOut(duelists, seed) {
  const script = { discipline: 'devices', rules, duelists, rounds: [] }
  const choose = roundDice(seed, [], 0)
  const rounds = []
  let bout = startBout(devices, devices.setup.parse({ rules, duelists }))
  while (!devices.result(bout.state) && rounds.length <= rules.roundLimit) {
    const moves = duelists.map((_, seat) =>
      isInPlay(devices, bout, seat) && choose(8) > 1
        ? pick(devices.choices(bout.state, seat), choose)
        : null,
    )
    const answers = []
    for (;;) {
      const { roll, rolls } = recordingDice(roundDice(seed, [], rounds.length + 1))
      const played = playRound(devices, bout, moves, { roll, answers })
      if (played.question) {
        expect(moves[played.question.seat].hold).toBe(true)
        answers.push(pick(played.question.options, choose))
        continue
      }
      bout = played.bout
      rounds.push({ state: bout.state, events: played.events })
      script.rounds.push({ moves, answers, dice: rolls.map(({ value }) => value) })
      break
    }
  }
  return { script, rounds }
}

const forAnyDuel = (check) =>
  fc.assert(
    fc.property(anyDuelists, fc.string(), (duelists, seed) => check(playOut(duelists, seed))),
    { seed: 6, numRuns: 30 },
  )

test('every duel ends with sound sheets, and its script replays to the same rounds', () => {
  forAnyDuel(({ script, rounds }) => {
    const { state } = rounds.at(-1)
    expect(state.result).not.toBeNull()
    for (const seat of state.duelists.keys()) {
      const sheet = devices.campaign.sheetAfter(state, seat)
      expect(devices.campaign.sheet.parse(sheet)).toEqual(sheet)
    }
    const replayed = runScript(script).run.rounds.map(({ state, events }) => ({ state, events }))
    expect(replayed).toEqual(rounds)
  })
})

test('no scene or event gives a veiled duelist’s numbers', () => {
  forAnyDuel(({ script, rounds }) => {
    const veiled = (seat) => script.duelists[seat].veiled
    for (const { state, events } of rounds) {
      expect(
        devices.scene(state).duelists.filter(({ vitals }, seat) => veiled(seat) && vitals),
      ).toEqual([])
      const told = events.flatMap((event) =>
        (event.effects ?? []).flatMap(({ seat, by = event.seat, check, score, rounds }) => [
          (veiled(seat) || veiled(by)) && check?.needs,
          veiled(by) && score,
          veiled(by) && event.magic && rounds,
        ]),
      )
      expect(told.filter(Boolean)).toEqual([])
    }
  })
})
