import { download } from './download.ts'
import {
  button,
  card,
  challengeLink,
  commentary,
  hand,
  heading,
  isOver,
  log,
  pickName,
  playRound,
  resign,
  result,
  seatFields,
  startDuel,
  takeSeat,
  unfoldRecord,
} from './dueling.ts'
import { expect, OUTAGE, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

async function downloadRecord(page) {
  await unfoldRecord(page)
  return JSON.parse(await download(page.getByRole('link', { name: 'Download the record' })))
}

test('two players finish a duel before a spectator, and its record outlives a restart', async ({
  visit,
  server,
  excused,
}) => {
  const ash = await visit('/new')
  expect(await ash.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
    false,
    false,
  ])
  await pickName(ash, 'Ash')
  await ash.getByRole('radio', { name: 'None' }).check()
  await button(ash, 'Make the link').click()
  const link = await challengeLink(ash)

  // The spectator comes first, and must not get the seat, or even a name.
  const gallery = await visit(link)
  await expect(heading(gallery, 'Ash challenges you')).toBeVisible()
  const birch = await visit(link, PHONE)
  await expect(ash.getByText('2 watching')).toBeVisible()
  await expect(heading(birch, 'Ash challenges you')).toBeVisible()
  await expect(birch.getByText(/\d watching/)).toBeHidden()
  await takeSeat(birch, 'Birch')
  await expect(heading(birch, 'Round 1')).toBeFocused()
  await expect(heading(gallery, 'Round 1')).toBeVisible()
  await expect(hand(gallery)).toHaveCount(0)
  expect(await gallery.context().cookies()).toEqual([])
  await expect(ash.getByText('1 watching')).toBeVisible()

  await playRound(1, [ash, 'Flick'], [birch, 'Flick'])
  await expect(log(gallery).first()).toContainText('wins initiative')
  await expect(log(gallery).first().getByRole('img', { name: 'a roll of' }).first()).toBeVisible()
  await playRound(2, [ash, 'Swish'], [birch, 'Parry'])
  await expect(commentary(birch)).toContainText('Ash’s Swish sweeps Birch’s Parry away')
  await expect(commentary(birch)).toContainText('Ash: +1 Prestige')

  await card(birch, 'Parry').click()
  await expect(commentary(ash)).toContainText('Birch locked in.')
  await birch.reload()
  await expect(hand(birch)).toContainText('Parry locked in')
  await expect(log(birch)).toHaveCount(2)
  await playRound(3, [ash, 'Swish'])
  for (const round of [4, 5, 6]) await playRound(round, [ash, 'Swish'], [birch, 'Parry'])

  await expect(heading(ash, 'Victory')).toBeVisible()
  await expect(heading(birch, 'Defeat')).toBeVisible()
  await expect(result(gallery)).toContainText('Ash wins by a stun.')
  const record = await downloadRecord(gallery)
  expect(record.result).toEqual({ winner: 0, by: 'stun' })

  excused.push(OUTAGE)
  await server.stop()
  await server.start()
  const latecomer = await visit(link)
  await expect(result(latecomer)).toContainText('Ash wins by a stun.')
  await expect(log(latecomer)).toHaveCount(6)
  expect(await downloadRecord(latecomer)).toEqual(record)
})

test('a whole duel with the Dicer can be played by keyboard alone', async ({ visit }) => {
  const page = await visit('/', { reducedMotion: 'reduce' })
  async function tabTo(target) {
    await expect(target).toBeVisible()
    for (let presses = 0; presses < 30; presses++) {
      await page.keyboard.press('Tab')
      if (await target.evaluate((element) => element === document.activeElement)) break
    }
    await expect(target).toBeFocused()
  }

  await tabTo(button(page, 'Duel The Dicer'))
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1, name: 'vs The Dicer' })).toBeFocused()
  await tabTo(card(page, 'Flick'))
  await page.keyboard.press('Enter')
  await expect(log(page)).toHaveCount(1)
  await expect(card(page, 'Flick')).toBeFocused()

  for (let round = 2; !(await isOver(page)); round++) {
    await page.keyboard.press(round % 2 ? '6' : '4')
    await expect(log(page)).toHaveCount(round)
  }
  await expect(result(page).getByRole('heading', { level: 2 })).toBeFocused()
  await expect(commentary(page)).toContainText(/wins|A draw/)

  await tabTo(button(page, 'Rematch'))
  await page.keyboard.press('Enter')
  await expect(heading(page, 'Round 1')).toBeVisible()
})

test('a Master names two moves, and a Grand Master foresees the first', async ({ visit }) => {
  const { ash, birch } = await startDuel(visit, async (page) => {
    await seatFields(page, 'You').getByLabel('Rank').selectOption('Grand Master')
    await seatFields(page, 'Your friend').getByLabel('Rank').selectOption('Master')
  })
  await expect(card(ash, 'Flick')).toBeDisabled()
  await card(birch, 'Parry').click()
  await card(birch, 'Swish').click()
  await expect(hand(ash)).toContainText('You foresee a defence')
  await expect(hand(birch)).not.toContainText('You foresee')
  await inspect(ash, 'foresight')

  await card(ash, 'Flick').click()
  await button(ash, 'Play alone').click()
  await expect(log(birch)).toContainText([
    /Ash’s Flick darts through Birch’s Parry.*Birch’s Swish lands unopposed/,
  ])
})

test('a rematch takes both players along, and leaves the old duel in peace', async ({ visit }) => {
  const { ash, birch, link } = await startDuel(visit)
  const gallery = await visit(link)
  await button(birch, 'Resign').click()
  await button(birch, 'Fight on').click()
  await expect(button(birch, 'Resign')).toBeFocused()
  await resign(birch)
  await expect(result(gallery)).toContainText('Ash wins by resignation.')

  await button(birch, 'Rematch').click()
  await expect(result(ash)).toContainText('Birch offers a rematch.')
  await button(ash, 'Accept the rematch').click()
  await playRound(1, [ash, 'Dodge'], [birch, 'Lunge'])
  expect(ash.url()).not.toBe(link)
  expect(gallery.url()).toBe(link)
  await gallery.getByRole('link', { name: 'Watch the rematch' }).click()
  await expect(log(gallery)).toContainText(['Ash’s Dodge slips past Birch’s Lunge'])

  await ash.goBack()
  await expect(ash.getByRole('link', { name: 'Go to the rematch' })).toBeVisible()
  expect(ash.url()).toBe(link)
})

test('emotes reach the opponent until they are muted', async ({ visit }) => {
  const { ash, birch, link } = await startDuel(visit)
  const gallery = await visit(link)
  await expect(heading(gallery, 'Round 1')).toBeVisible()
  await button(birch, 'Mute emotes').click()
  await button(ash, 'Send a harmless poke').click()
  await expect(commentary(gallery)).toContainText('Ash sends a poke in the nose.')
  // Events arrive in order, so by the reveal the emote has come too.
  await playRound(1, [ash, 'Dodge'], [birch, 'Dodge'])
  await expect(commentary(birch)).not.toContainText('poke')
  await button(birch, 'Mute emotes').click()
  await button(birch, 'Send a harmless slap').click()
  await expect(commentary(ash)).toContainText('Birch sends a harmless slap.')
})

test('a round left to the clock is missed, with a warning', async ({ visit }) => {
  const page = await visit('/new', PHONE)
  await page.getByRole('radio', { name: 'The computer' }).check()
  await page.getByRole('radio', { name: 'Quick' }).check()
  await button(page, 'Begin the duel').click()
  await expect(page.getByRole('timer')).toHaveText(/^\d+ s$/)
  await expect(page.getByRole('alert')).toContainText('you forfeit')
  await expect(log(page).last()).toContainText('lets the round go by')
  await inspect(page, 'missed-round')
})
