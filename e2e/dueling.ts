import { expect, type Page } from '@playwright/test'

// The steps that a player takes, by the names on the screen.

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true })
export const heading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { name, exact: true })

export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true })
export const hand = (page: Page) => page.getByRole('region', { name: 'Your moves' })
export const card = (page: Page, move: string) =>
  hand(page).getByRole('button', { name: new RegExp(`^${move}`) })
export const log = (page: Page) =>
  page.getByRole('region', { name: 'Round log' }).getByRole('listitem')
export const result = (page: Page) => page.getByRole('region', { name: 'Result' })
/** By the round bar, which changes with the log. The result is fetched a moment later. */
export const isOver = (page: Page) => heading(page, /^Ended/).isVisible()
export const commentary = (page: Page) => page.getByRole('log')
/** A chat that was still loading when the line went down has an alert of its own. */
export const offlineNotice = (page: Page) =>
  page.getByRole('alert').filter({ hasText: 'You are offline.' })

/** One part of a table's page, of which a phone shows one at a time. */
export const showTab = (page: Page, name: string) =>
  page.getByRole('radio', { name: new RegExp(`^${name}`) }).check()

export const seatFields = (page: Page, name: string) =>
  page.getByRole('group', { name, exact: true })

/** By the bar, and then by the section's own pages. */
export async function goTo(page: Page, section: string, title?: string) {
  const linkIn = (nav: string, name: string) =>
    page.getByRole('navigation', { name: nav, exact: true }).getByRole('link', { name })
  await linkIn('Main', section).click()
  if (title) await linkIn(section, title).click()
}

export const unfoldTerms = (page: Page) => page.getByText(/^More terms/).click()
export const unfoldRecord = (page: Page) => page.getByText(/download or verify$/i).click()

export async function pickName(page: Page, name: string) {
  await button(page, /Pick a name|change your name/).click()
  await page.getByRole('dialog').getByLabel('Your name').fill(name)
  await button(page, 'Save name').click()
  await expect(button(page, `${name}: change your name`)).toBeVisible()
}

export const challengeLink = (page: Page) => page.getByLabel('Challenge link').inputValue()

export async function takeSeat(page: Page, name: string) {
  await page.getByLabel('Your name (optional)').fill(name)
  await button(page, 'Take the seat').click()
  await expect(hand(page)).toBeVisible()
}

/** Ash hosts and Birch sits down. There is no clock, so a slow machine misses no round. */
export async function startDuel(visit, setTerms = async (_: Page) => {}, options = {}) {
  const ash: Page = await visit('/new', options)
  await pickName(ash, 'Ash')
  await ash.getByRole('radio', { name: 'None' }).check()
  await unfoldTerms(ash)
  await setTerms(ash)
  await button(ash, 'Make the link').click()
  const link = await challengeLink(ash)
  const birch: Page = await visit(link, options)
  await takeSeat(birch, 'Birch')
  await expect(hand(ash)).toBeVisible()
  return { ash, birch, link }
}

export async function playRound(round: number, ...plays: [Page, string][]) {
  for (const [page, move] of plays) {
    await expect(heading(page, `Round ${round}`)).toBeVisible()
    await card(page, move).click()
  }
  for (const [page] of plays) await expect(log(page)).toHaveCount(round)
}

export async function resign(page: Page) {
  await button(page, 'Resign').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click()
  await expect(result(page)).toBeVisible()
}
