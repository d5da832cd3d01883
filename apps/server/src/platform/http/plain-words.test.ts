import { Wandplay } from '@wandplay/client'
import { CHAPTERS } from '@wandplay/protocol'
import { expect, onTestFinished, test } from 'vitest'
import * as z from 'zod'
import { testServer } from '../../../test/test-server.ts'
import { checked } from '../runtime/refusal.ts'

const server = testServer()
const wizardly = { discipline: 'wizardly' }

test.each([
  [
    '/api/accounts',
    { name: 'Ash', password: 'short' },
    'The password needs at least 8 characters.',
  ],
  [
    '/api/sessions',
    { name: 'Ash', password: 'x'.repeat(300) },
    'The password can have at most 256 characters.',
  ],
  [
    '/api/recoveries',
    { name: 'Ash', code: 'x'.repeat(99), password: 'long enough' },
    'The recovery code can have at most 64 characters.',
  ],
  ['/api/tables', { name: ' ' }, 'The name cannot be empty.'],
  [
    '/api/matches',
    { ...wizardly, duelists: [{}, { wand: 5 }] },
    'Duelist 2: the wand must be a whole number from 0 to 4.',
  ],
  [
    '/api/matches',
    { ...wizardly, duelists: [{ hp: 5, damage: 9 }, {}] },
    'Duelist 1: damage must be less than HP.',
  ],
  ['/api/matches/a!/seats', {}, 'There is nothing at this address. Check that the link is whole.'],
])('%s %j is refused in a player’s words too', async (path, body, plain) => {
  const guest = await server.guest()
  const { error } = await guest.post(path, body)
  expect(error).toEqual({
    code: 'request.invalid',
    message: expect.stringMatching(/^\S+: /),
    plain,
  })
})

test('no field of any call, however it is filled in, shows a path or a schema’s words', () => {
  const values = [
    undefined,
    null,
    '',
    'x'.repeat(5000),
    '\u0000',
    -1,
    1.5,
    1e12,
    true,
    [],
    [{}],
    {},
  ]
  const told = new Set()
  for (const [, , calls] of CHAPTERS) {
    for (const schema of Object.values(calls).flatMap(({ params, query, body }) => [
      params,
      query,
      body,
    ])) {
      const shape = schema?.shape ?? schema?.out?.shape ?? {}
      for (const [name, field] of Object.entries(shape)) {
        for (const value of values) {
          try {
            checked(z.object({ [name]: field }), { [name]: value })
          } catch ({ problem }) {
            told.add(problem.plain)
          }
        }
      }
    }
  }
  expect(told.size).toBeGreaterThan(50)
  const jargon =
    /^[^A-Z"\d-]|expected|invalid|received|too (big|small):|\w\[\d|[a-z]\.[a-z]|[a-z][A-Z]|undefined/
  expect([...told].filter((words) => jargon.test(words))).toEqual([])
})

test('a program is given the message, and a screen the plain words', async () => {
  const refusalOf = (options) => {
    const client = new Wandplay({ url: server.url, ...options })
    onTestFinished(() => client.close())
    return client
      .follow('a!')
      .until(() => true)
      .catch(({ message }) => message)
  }
  expect(await refusalOf({})).toMatch(/^match: expected the id/)
  expect(await refusalOf({ plainWords: true })).toMatch(/^There is nothing at this address/)
})
