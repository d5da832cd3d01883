import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isInPlay, playRound, startBout } from '../bout.ts'
import { pick, recordingDice } from '../dice.ts'
import { roundDice } from '../match/seals.ts'
import { runScript } from '../script/run.ts'
import { READY_MADE } from './ready-made.ts'
import { sculpt } from './sculpt.ts'
import { TAG_NAMES } from './tags.ts'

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

/** A listed move, often with more dice, another tag or a step if the rules allow it. */
function anyMove(state, seat, choose) {
  const listed = pick(sculpt.choices(state, seat), choose)
  const extras = [
    { dice: choose(4) },
    { step: 'away' },
    { tags: [...(listed.tags ?? []), pick(TAG_NAMES, choose)] },
  ]
  const { data } = sculpt.move.safeParse({ ...listed, ...pick(extras, choose) })
  return data && !sculpt.objection(state, seat, data) ? data : listed
}

function playOut(duelists, seed) {
  const script = { discipline: 'sculpt', rules: { roundLimit: 25 }, duelists, rounds: [] }
  const choose = roundDice(seed, [], 0)
  const rounds = []
  let bout = startBout(sculpt, sculpt.setup.parse({ rules: script.rules, duelists }))
  while (!sculpt.result(bout.state) && rounds.length <= 25) {
    const moves = duelists.map((_, seat) =>
      isInPlay(sculpt, bout, seat) && choose(8) > 1 ? anyMove(bout.state, seat, choose) : null,
    )
    const { roll, rolls } = recordingDice(roundDice(seed, [], rounds.length + 1))
    const played = playRound(sculpt, bout, moves, { roll, answers: [] })
    bout = played.bout
    rounds.push({ state: bout.state, events: played.events })
    script.rounds.push({ moves, dice: rolls.map(({ value }) => value) })
  }
  return { script, rounds }
}

const forAnyDuel = (check) =>
  fc.assert(
    fc.property(anyDuelists, fc.string(), (duelists, seed) => check(playOut(duelists, seed))),
    { seed: 3, numRuns: 30, endOnFailure: true },
  )

test('every duel ends with sound sheets, and its script replays to the same rounds', () => {
  forAnyDuel(({ script, rounds }) => {
    const { result, duelists } = rounds.at(-1).state
    expect(result).not.toBeNull()
    for (const { sheet } of duelists) expect(sculpt.campaign.sheet.parse(sheet)).toEqual(sheet)
    expect(runScript(script).run.rounds).toMatchObject(rounds)
  })
})

/** The objects in a value that are about this seat. */
const about = (value, seat) =>
  typeof value !== 'object' || value === null
    ? []
    : [
        ...(value.seat === seat ? [value] : []),
        ...Object.values(value).flatMap((inner) => about(inner, seat)),
      ]

test('no scene or event gives a veiled duelist’s numbers', () => {
  forAnyDuel(({ script, rounds }) => {
    for (const [seat, { veiled }] of script.duelists.entries()) {
      for (const { state, events } of veiled ? rounds : []) {
        expect(sculpt.scene(state).duelists[seat].vitals).toBeNull()
        const told = about(events, seat).flatMap(({ damage, past, save, packFull }) => [
          damage,
          past,
          save?.score,
          packFull,
        ])
        expect(told.filter(Boolean)).toEqual([])
      }
    }
  })
})
