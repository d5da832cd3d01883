import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pick } from '../dice.ts'
import { runScript } from '../script/run.ts'
import { anyDuelists, playOut } from '../skirmish/fixtures/play-out.ts'
import { READY_MADE } from './ready-made.ts'
import { sculpt } from './sculpt.ts'
import { TAG_NAMES } from './tags.ts'

const rules = { roundLimit: 25 }

/** A listed move, often with more dice, another tag or a step if the rules allow it. */
function anyMove(state, seat, choose) {
  const listed = pick(sculpt.choices(state, seat), choose)
  const extras = [
    { dice: choose(4) },
    { step: 'away' },
    { second: pick(sculpt.choices(state, seat), choose) },
    { tags: [...(listed.tags ?? []), pick(TAG_NAMES, choose)] },
  ]
  const { data } = sculpt.move.safeParse({ ...listed, ...pick(extras, choose) })
  return data && !sculpt.objection(state, seat, data) ? data : listed
}

const forAnyDuel = (check) =>
  fc.assert(
    fc.property(anyDuelists(READY_MADE), fc.string(), (duelists, seed) =>
      check(playOut(sculpt, { rules, duelists }, seed, anyMove)),
    ),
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
        const effects = events.flatMap(({ effects = [] }) => effects)
        expect(effects.filter(({ harm, armor }) => harm?.seat === seat && armor)).toEqual([])
      }
    }
  })
})
