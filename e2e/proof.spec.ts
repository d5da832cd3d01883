import { ROOM } from '../apps/web/src/data/sightings.ts'
import { sealOf } from '../packages/rules/src/match/seals.ts'
import { FORGER_KEY, sign } from '../packages/rules/src/proof/fixtures/records.ts'
import { verifyRecord } from '../packages/rules/src/proof/index.ts'
import { download } from './download.ts'
import {
  card,
  heading,
  log,
  playRound,
  region,
  resign,
  result,
  startDuel,
  unfoldRecord,
} from './dueling.ts'
import { expect, PHONE, test } from './fixtures.ts'
import { inspect } from './inspect.ts'

const alarm = (page) => result(page).getByRole('alert')

async function openChecks(page, headline) {
  await unfoldRecord(page)
  await expect(heading(page, headline)).toBeVisible()
  await expect(alarm(page)).toHaveCount(0)
  return region(page, 'Proof')
}

const hasSeen = (page, key) =>
  page.waitForFunction((end) => Object.keys(localStorage).some((name) => name.endsWith(end)), key)

/** Ash locks first, and Birch only once he has been shown her seal. */
async function sealedRound(round, ash, birch) {
  await expect(heading(ash, `Round ${round}`)).toBeVisible()
  await card(ash, 'Parry').click()
  await hasSeen(birch, `seal ${round} 0`)
  await playRound(round, [birch, 'Dodge'])
  await expect(log(ash)).toHaveCount(round)
}

test('each browser vouches for what it saw, across a reload and between tabs', async ({
  visit,
}) => {
  const { ash, birch, link } = await startDuel(visit)
  await sealedRound(1, ash, birch)
  // A move is noted when it is acknowledged, which may be after its reveal.
  await hasSeen(birch, 'move 1 1')
  await birch.reload()
  const late = await visit(link, PHONE)
  await expect(log(late)).toHaveCount(1)
  await sealedRound(2, ash, birch)
  await resign(ash)

  const secondTab = await birch.context().newPage()
  await secondTab.goto(link)
  for (const page of [birch, secondTab]) {
    const checks = await openChecks(page, 'Seals and dice checked')
    await expect(checks).toContainText('saw 2 of 2 rounds')
    await expect(checks).toContainText('saw 2 moves sealed')
    await expect(checks).toContainText('2 moves of yours')
    await expect(checks).toContainText('Its own random share')
  }
  await inspect(birch, 'sound')

  const checks = await openChecks(late, 'Seals and dice checked from round 2')
  await expect(checks).toContainText('saw 1 of 2 rounds')
  await expect(checks).not.toContainText('of yours')
  await inspect(late, 'sound-late')
  await expect(await openChecks(await visit(link), 'The record adds up')).toContainText('no notes')
})

test('a tampered record raises the alarm, even one that adds up', async ({ visit, server }) => {
  const { ash, birch } = await startDuel(visit, undefined, PHONE)
  const tamper = (page, forge) =>
    page.route('**/record', async (route) => {
      const { pathname } = new URL(route.request().url())
      const record = await (await fetch(`http://127.0.0.1:${server.port}${pathname}`)).json()
      await route.fulfill({ json: forge(record) })
    })
  await tamper(ash, (record) => {
    record.rounds[0].moves[1] = 'lunge'
    return record
  })
  await tamper(birch, (record) => {
    const { salts, seals } = record.rounds[0]
    salts[0] = 'another'
    seals[0] = sealOf({ match: record.id, round: 1, seat: 0, move: 'parry', salt: salts[0] })
    const forged = sign(record, FORGER_KEY)
    expect(verifyRecord(forged).finding).toBe('sound')
    return forged
  })
  await sealedRound(1, ash, birch)
  await resign(ash)

  await expect(alarm(ash)).toContainText('This duel does not check out')
  await expect(alarm(ash)).toContainText('round 1: the move of seat 1 does not match its seal')
  await expect(alarm(birch)).toContainText(/changed after it was locked|not as it was revealed/)
  await expect(alarm(birch)).toBeInViewport({ ratio: 0.9 })
  await inspect(birch, 'flawed')
  expect(await download(alarm(birch).getByRole('link'))).toContain('"another"')
})

test('notes on the stalest duel make way for a new one', async ({ visit }) => {
  const { ash, birch } = await startDuel(visit)
  await birch.evaluate((room) => {
    for (const [match, until] of Object.entries({ stale: '1', fresh: '2' })) {
      localStorage.setItem(`seen/${match}`, until)
      localStorage.setItem(`seen/${match}/seed`, ' '.repeat(room / 2))
    }
  }, ROOM)
  await sealedRound(1, ash, birch)
  const names = await birch.evaluate(() => Object.keys(localStorage))
  expect(names.filter((name) => /stale|fresh/.test(name)).sort()).toEqual([
    'seen/fresh',
    'seen/fresh/seed',
  ])
})
