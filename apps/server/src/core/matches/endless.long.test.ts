import { expect, test } from 'vitest'
import { testServer } from '../../../test/test-server.ts'
import { MAX_ROUNDS } from './live-match.ts'

const server = testServer()

test('a duel with no round limit is called off in the end', async () => {
  const { id, ash, play } = await server.duel({ rules: { roundLimit: null }, clock: 'none' })
  for (let round = 1; round <= MAX_ROUNDS; round++) await play(round, 'parry', 'parry')
  expect((await ash.view(id)).result).toEqual({ winner: null, by: 'abort' })
})
