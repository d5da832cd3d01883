import { Wandplay } from '@wandplay/client'
import { expect, onTestFinished, test } from 'vitest'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()

async function followedDuel() {
  const [ash, birch] = [0, 1].map(() => new Wandplay({ url: server.url }))
  for (const client of [ash, birch]) await client.becomeGuest()
  const { id } = await ash.createMatch({ discipline: 'wizardly' })
  const [first, second] = [ash.follow(id), birch.follow(id)]
  onTestFinished(() => {
    for (const each of [first, second, ash, birch]) each.close()
  })
  await birch.takeSeat(id)
  for (const each of [first, second]) await each.until(({ status }) => status === 'playing')
  return { id, ash, first, second }
}

test('a view kept up by events equals one fetched afresh', async () => {
  const { id, ash, first, second } = await followedDuel()
  await Promise.all([first.move('flick'), second.move('swish')])
  await first.until(({ round }) => round === 2)
  await first.move('parry')
  expect(await first.until(({ locked }) => locked[0])).toEqual(await ash.view(id))
  await second.resign()
  expect(await first.until(({ result }) => result)).toEqual(await ash.view(id))
})

test('a move made while the server is down is sent again', async () => {
  const { first, second } = await followedDuel()
  let sending
  await server.restart(async () => {
    await expect.poll(() => first.snapshot().online).toBe(false)
    sending = first.move('lunge')
    expect(first.snapshot().pending).toEqual({ round: 1, move: 'lunge' })
  })
  await sending
  await second.until(({ locked }) => locked[0])
  expect((await first.until(({ move }) => move)).move).toBe('lunge')
})

test('a wrong link is an error with a code', async () => {
  const client = new Wandplay({ url: server.url })
  onTestFinished(() => client.close())
  const lost = client.follow('nothing').until(() => true)
  await expect(lost).rejects.toMatchObject({ code: 'match.not_found' })
})

test('a token that is not known is an error, and no endless wait', async () => {
  const client = new Wandplay({ url: server.url, token: 'stale' })
  onTestFinished(() => client.close())
  const refused = client.follow('nothing').until(() => true)
  await expect(refused).rejects.toMatchObject({ code: 'auth.bad_token' })
})

test('a client turned away while the database is failing comes back by itself', async () => {
  const { ash, first } = await followedDuel()
  await server.db.$executeRaw`ALTER TABLE "Session" RENAME TO "Hidden"`
  ash.socket.io.engine.close()
  await new Promise((resolve) => ash.socket.once('connect_error', resolve))
  await server.db.$executeRaw`ALTER TABLE "Hidden" RENAME TO "Session"`
  await expect.poll(() => first.snapshot().online).toBe(true)
})

test('closing one follower leaves another of the same match following', async () => {
  const { id, ash, first, second } = await followedDuel()
  ash.follow(id).close()
  await Promise.all([first.move('flick'), second.move('parry')])
  await expect.poll(() => first.snapshot().view.round).toBe(2)
})
