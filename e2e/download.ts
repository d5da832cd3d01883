import { readFile } from 'node:fs/promises'
import type { Locator } from '@playwright/test'

/** Follows a link to a file, and gives the file's text. */
export async function download(link: Locator) {
  const arriving = link.page().waitForEvent('download')
  await link.click()
  return readFile(await (await arriving).path(), 'utf8')
}
