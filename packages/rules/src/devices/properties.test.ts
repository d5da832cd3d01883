import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runScript } from '../script/run.ts'
import { anyDuelists, playOut } from '../skirmish/fixtures/play-out.ts'
import { devices } from './devices.ts'
import { READY_MADE } from './ready-made.ts'

const rules = { roundLimit: 15 }

const forAnyDuel = (check) =>
  fc.assert(
    fc.property(anyDuelists(READY_MADE), fc.string(), (duelists, seed) =>
      check(playOut(devices, { rules, duelists }, seed)),
    ),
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

test('only a seat that holds a deflection is asked a question', () => {
  forAnyDuel(({ asked }) => {
    expect(asked.filter(({ seat, moves }) => !moves[seat].hold)).toEqual([])
  })
})
