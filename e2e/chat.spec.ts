import { button, card, hand, playRound, region, resign, startDuel } from './dueling.ts'
import { enrol } from './enrolling.ts'
import { DESKTOP, expect, PHONE } from './fixtures.ts'
import { inspect, inspectBoth } from './inspect.ts'
import { test } from './seeding.ts'

const lines = (room) => room.getByRole('listitem')

async function say(room, text) {
  await room.getByRole('textbox').fill(text)
  await room.getByRole('textbox').press('Enter')
  await expect(lines(room).last()).toContainText(text)
}

test('duelists and their gallery talk apart, and a rude line is dealt with', async ({
  visit,
  server,
}) => {
  const { ash, birch, link } = await startDuel(visit, undefined, PHONE)
  const [ashs, birchs] = [ash, birch].map((page) => region(page, 'Between duelists'))
  await expect(birchs.getByRole('textbox')).toBeVisible()
  await say(ashs, `<b>1</b> Good luck! See ${server.url}/rules, not https://elsewhere.test/`)
  await expect(birchs.getByRole('link')).toHaveText([`${server.url}/rules`])
  await expect(button(birch, /^Ash <b>1/)).toBeInViewport()
  for (const move of ['Dodge', 'Swish'])
    await expect(card(birch, move)).toBeInViewport({ ratio: 1 })
  await inspect(birch, 'glimpse')
  await say(birchs, 'You duel like a turnip')

  const proctor = await enrol(visit, 'Proctor')
  await server.appoint('Proctor')
  await proctor.goto(link)
  await say(region(proctor, 'The gallery'), 'Two crowns on Ash')
  const visitor = await visit(link)
  await expect(lines(region(visitor, 'The gallery'))).toHaveText([/Proctor Two crowns on Ash/])
  await expect(region(visitor, 'The gallery')).toContainText('sign up to join in')

  await button(ash, 'Options for this line by Birch').click()
  await ash.getByLabel('What is wrong with it?').fill('I am no turnip')
  await button(ash, 'Report it').click()
  await expect(ash.getByRole('dialog')).toContainText('The line is reported')
  await button(ash, 'Close').click()
  await proctor.goto('/admin')
  await expect(region(proctor, 'Chat')).toContainText(/Good luck.*like a turnip.*I am no turnip/)
  await button(proctor, 'Silence').click()
  await proctor.getByLabel('Reason, which they are told').fill('Vegetables')
  await button(proctor.getByRole('dialog'), 'Silence').click()
  await expect(region(proctor, 'Chat')).toContainText('is silenced until')
  await inspect(proctor, 'reported')
  await button(proctor, 'Remove').click()
  await button(proctor.getByRole('dialog'), 'Remove').click()
  await expect(lines(ashs)).toHaveCount(1)
  await expect(birchs).toContainText('Reason: Vegetables')

  // A mute and a half-written line both outlast the page.
  await button(birchs, 'Mute').click()
  await ashs.getByRole('textbox').fill('One more')
  await ash.setViewportSize(DESKTOP.viewport)
  await playRound(1, [ash, 'Swish'], [birch, 'Flick'])
  await ash.getByText('What the gallery says').click()
  await inspect(ash, 'dueling')
  await resign(birch)
  await button(birch, 'Rematch').click()
  await button(ash, 'Accept the rematch').click()
  await expect(hand(ash)).toBeVisible()
  await expect(lines(ashs)).toHaveCount(1)
  await expect(ashs.getByRole('textbox')).toHaveValue('One more')
  await birch.reload()
  await expect(button(birchs, 'Unmute')).toBeVisible()
  await expect(lines(birchs)).toHaveCount(0)
})

test('a table’s talk and dice are paged back together, and a block clears a tournament’s', async ({
  visit,
  seed,
}) => {
  const host = await seed.account('Oriel')
  const { id } = await host.call('POST /api/tables', { body: { name: 'Friday' } })
  for (let count = 1; count <= 55; count++) {
    await host.call('POST /api/tables/:id/roll', { params: { id }, body: { dice: `d6+${count}` } })
    await host.send('say', { room: `table:${id}`, text: `The bell tolls ${count}` })
  }
  const page = await enrol(visit, 'Wren')
  await page.goto(`/table/${id}`)
  const talk = region(page, 'The story so far')
  await button(page, 'Join without a character').click()
  const tolls = lines(talk).filter({ hasText: 'bell' })
  await expect(tolls).toHaveCount(50)
  await say(talk, 'Enough of that bell')
  await expect(lines(talk).last()).toBeInViewport()
  await button(talk, 'Earlier lines').click()
  await expect(tolls).toHaveCount(56)
  await expect(talk).toContainText(/d6 \+ 1 .*tolls 1.*d6 \+ 2 .*tolls 2/)

  const body = { name: 'Cup', discipline: 'wizardly', format: 'knockout' }
  const cup = await host.call('POST /api/tournaments', { body })
  await page.goto(`/tournament/${cup.id}`)
  await host.send('say', { room: `tournament:${cup.id}`, text: 'We begin at eight' })
  await expect(lines(region(page, 'Tournament talk'))).toHaveText([/We begin at eight/])
  await button(page, 'Options for this line by Oriel').click()
  await inspectBoth(page, 'line')
  await button(page, 'Block Oriel').click()
  await expect(lines(region(page, 'Tournament talk'))).toHaveCount(0)
  await say(region(page, 'Tournament talk'), 'So quiet')
})
