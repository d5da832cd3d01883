import { Wandplay } from '@wandplay/client'
import { expect, onTestFinished, test } from 'vitest'
import { testServer } from '../../test/test-server.ts'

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
