import { readFileSync } from 'node:fs'
import { download } from './download.ts'
import {
  button,
  heading,
  log,
  playRound,
  region,
  resign,
  startDuel,
  unfoldRecord,
} from './dueling.ts'
import { field, link } from './enrolling.ts'
import { expect, test } from './fixtures.ts'
import { inspectBoth } from './inspect.ts'

const released = (name) =>
  readFileSync(new URL(`../apps/server/test/releases/0.1.0/${name}.json`, import.meta.url), 'utf8')
const verdict = (page) => region(page, 'Verdict')

async function choose(page, name, content) {
  const choosing = page.waitForEvent('filechooser')
  await button(page, /Choose a record|Check another/).click()
  await (await choosing).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) })
  await expect(verdict(page)).toContainText(name)
}

test('a downloaded record is dropped on the page, found to be this server’s, and replayed', async ({
  visit,
  excused,
}) => {
  const { ash, birch } = await startDuel(visit)
  await playRound(1, [ash, 'Swish'], [birch, 'Parry'])
  await resign(birch)
  await unfoldRecord(ash)
  const record = await download(link(ash, 'Download the record'))

  excused.push(/status of 429/)
  const error = { code: 'limit.rate', message: 'Too many requests. Try again in 5 s.' }
  await ash.route('**/record', (route) => route.fulfill({ status: 429, json: { error } }))
  await link(ash, 'Download the record').click()
  await expect(ash.getByRole('alert')).toHaveText(`Nothing was downloaded. ${error.message}`)
  await inspectBoth(ash, 'refused-download')

  await link(ash, 'Check a record').click()
  await expect(ash.getByText('This server’s fingerprint')).toBeVisible()
  await inspectBoth(ash, 'empty')
  const dataTransfer = await ash.evaluateHandle((text) => {
    const held = new DataTransfer()
    held.items.add(new File([text], 'duel.json'))
    return held
  }, record)
  await ash.dispatchEvent('main', 'drop', { dataTransfer })
  await expect(heading(ash, 'This record adds up')).toBeFocused()
  await expect(verdict(ash)).toContainText('Signed by this server’s key')
  await button(ash, 'Next round').click()
  await expect(log(ash)).toContainText(['Ash’s Swish sweeps Birch’s Parry away'])
  await inspectBoth(ash, 'own')
})

test('the release’s records replay, and other files are told for what they are', async ({
  visit,
}) => {
  const page = await visit('/check')
  for (const discipline of ['wizardly', 'devices', 'freeform', 'incantation', 'sculpt']) {
    const text = released(`record-${discipline}`)
    await choose(page, `${discipline}.json`, text)
    await expect(verdict(page)).toContainText(/adds up.*another key.*[0-9a-f]{64}/)
    await expect(heading(page, 'Before the first round')).toBeVisible()
    await button(page, 'To the end').click()
    await expect(log(page)).toHaveCount(JSON.parse(text).rounds.length)
  }
  await inspectBoth(page, 'foreign')

  const changed = JSON.parse(released('record-wizardly'))
  changed.result.winner = 1 - changed.result.winner
  await choose(page, 'changed.json', JSON.stringify(changed))
  await expect(verdict(page)).toContainText(/does not check out.*The result is not the one/)
  await expect(region(page, 'Round log')).toBeHidden()
  await inspectBoth(page, 'changed')

  await choose(page, 'characters.json', released('characters'))
  await expect(heading(page, 'This file is not a record')).toBeVisible()
})

test('a mistyped link opens or says so, and a form’s refusal is in plain words', async ({
  visit,
  excused,
}) => {
  excused.push(/status of 40[04]/)
  const page = await visit('/rules.')
  await expect(page).toHaveURL('/rules')
  for (const path of ['duel', 'replay', 'review', 'table', 'tournament', 'forge/offers']) {
    await page.goto(`/${path}/not an id!`)
    await expect(page.getByText('There is nothing at this address.')).toBeVisible()
  }
  await page.goto('/signup')
  await field(page, 'Name').fill('Ash')
  await field(page, 'Password').fill('x'.repeat(300))
  await button(page, 'Sign up').click()
  await expect(page.getByRole('alert')).toHaveText('The password can have at most 256 characters.')
})
