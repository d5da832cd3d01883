import { READY_MADE, sculpt, TAG_NAMES } from '@wandplay/rules/sculpt'
import { expect, test } from 'vitest'
import { spar } from '../spar.ts'
import { sculptor } from './npc.ts'
import { sculptTrial } from './trial.ts'

test('it fights a skirmish of eight to the end, with weapons and against the veiled', () => {
  const duelists = Object.values(READY_MADE).map((sheet, seat) => ({
    ...sheet,
    side: seat % 2,
    veiled: seat > 3,
  }))
  for (const seed of ['a', 'b', 'c']) {
    const strategies = duelists.map(() => sculptor)
    expect(spar({ discipline: sculpt, setup: { duelists }, strategies, seed }).result.by).toBe(
      'defeat',
    )
  }
})

test('it turns to tricks against a caster, when the next bolt could fell it', () => {
  const duelists = [{ hp: 2, str: 6 }, { hp: 60 }]
  const strategies = [sculptor, sculptTrial.simple['Piercing Bolt']]
  const actions = [...'abcdefghijkl']
    .flatMap((seed) => spar({ discipline: sculpt, setup: { duelists }, strategies, seed }).rounds)
    .map(({ moves }) => moves[0].action)
  expect(actions).toContain('trick')
})

test('every tag is sometimes worth its die', () => {
  const brawler = { gifted: 0, weapon: 'greataxe' }
  const tags = [[{}, {}], [{}, brawler], [0, 0, 0, 1, 1, 1].map((side) => ({ side }))].flatMap(
    (duelists) =>
      [...'abcdefghijkl']
        .slice(0, 24 / duelists.length)
        .map((seed) =>
          spar({
            discipline: sculpt,
            setup: { duelists },
            strategies: duelists.map(() => sculptor),
            seed,
          }),
        )
        .flatMap(({ rounds }) =>
          rounds.flatMap(({ moves }) => moves.flatMap((move) => move?.tags ?? [])),
        ),
  )
  expect(new Set(tags)).toEqual(new Set(TAG_NAMES))
})
