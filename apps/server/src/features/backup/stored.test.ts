import { readdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { callers } from '../../../test/caller.ts'
import { serve, wandplay } from '../../../test/command.ts'
import { freshStorage } from '../../../test/storage.ts'

const FIXTURES = fileURLToPath(new URL('fixtures/', import.meta.url))

test.each(readdirSync(FIXTURES))('the stored backup %s opens, and play goes on', async (name) => {
  const { env, remove } = await freshStorage()
  onTestFinished(remove)
  expect(await wandplay(['restore', FIXTURES + name], env).ended).toMatchObject({ stderr: '' })
  const { url } = await serve(env)
  const { caller, closeAll } = callers(() => url)
  onTestFinished(closeAll)
  const signIn = async (name) =>
    caller(await caller().post('/api/sessions', { name, password: 'correct horse' }))
  const [ash, birch] = [await signIn('Ash'), await signIn('Birch')]

  expect(await ash.get('/api/me')).toMatchObject({ admin: true })
  const profile = await ash.get('/api/players/Ash')
  expect(profile).toMatchObject({ wins: 1, rating: 1662, position: 1 })
  expect((await ash.get('/api/ladder')).players).toMatchObject([
    { position: 1, placing: true },
    { position: 2, placing: true },
  ])
  expect(await ash.get(`/api/matches/${profile.chart.at(-1).match}/record`)).toMatchObject({
    rounds: [{ moves: ['flick', 'parry'] }],
    result: { winner: expect.any(Number), by: 'resignation' },
  })

  const [{ id }] = (await ash.get('/api/lobby')).yours
  expect(await birch.move(id, 2, 'dodge')).toEqual({ ok: true })
  expect((await ash.view(id)).rounds[1].moves).toEqual(['lunge', 'dodge'])

  // Another result takes the next numbers of the ledger's sequence.
  await Promise.all([ash, birch].map((each) => each.send('seek', { discipline: 'wizardly' })))
  await expect.poll(() => ash.heard('matched')).toHaveLength(1)
  const [{ match }] = ash.heard('matched')
  await Promise.all([ash, birch].map((each) => each.move(match, 1, 'dodge')))
  expect(await birch.resign(match)).toEqual({ ok: true })
  expect((await ash.get('/api/players/Ash')).wins).toBe(2)
})
