import { expect, type Page } from '@playwright/test'
import { button, heading } from './dueling.ts'
import { PASSWORD } from './seeding.ts'

export const link = (page: Page, name: string | RegExp) =>
  page.getByRole('link', { name, exact: true })
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true })
export const accountLink = (page: Page, name: string) => link(page, `${name}: your account`)

/** Fills in the sign-up page, and gives the recovery code. */
export async function signUp(page: Page, name: string) {
  await field(page, 'Name').fill(name)
  await field(page, 'Password').fill(PASSWORD)
  await button(page, 'Sign up').click()
  await expect(heading(page, 'Keep this code')).toBeFocused()
  return page.getByRole('code').innerText()
}

export async function signIn(page: Page, name: string, password = PASSWORD) {
  await field(page, 'Name').fill(name)
  await field(page, 'Password').fill(password)
  await button(page, 'Sign in').click()
}

/** A new account, on the home page. */
export async function enrol(visit, name: string, options = {}) {
  const page: Page = await visit('/signup', options)
  await signUp(page, name)
  await button(page, 'I have saved it').click()
  await expect(accountLink(page, name)).toBeVisible()
  return page
}
