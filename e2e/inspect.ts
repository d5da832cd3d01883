import AxeBuilder from '@axe-core/playwright'
import { DESKTOP, expect, PHONE, test } from './fixtures.ts'

/** Checks a screen, and with SCREENSHOTS=1 leaves a picture of it in test-results. */
export async function inspect(page, name) {
  await page.evaluate(async () => {
    // Otherwise axe may measure the contrast of text that is halfway through a fade.
    const stillness = new CSSStyleSheet()
    stillness.replaceSync('* { transition: none !important; animation: none !important }')
    document.adoptedStyleSheets = [stillness]
    await document.fonts.ready
  })
  // No page has a foreign frame, so axe needs no second page, and it need not describe what passed.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
  const { violations } = await axe.analyze()
  const grave = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)
  expect.soft(grave, `axe on ${name}`).toEqual([])
  const overflow = await page
    .locator('html')
    .evaluate((html) => html.scrollWidth - html.clientWidth)
  expect.soft(overflow, `sideways scroll on ${name}`).toBe(0)
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true })
}

/** Inspects at a phone's size and then at a desktop's, at which it leaves the page. */
export async function inspectBoth(page, name) {
  await page.setViewportSize(PHONE.viewport)
  await inspect(page, `${name}-phone`)
  await page.setViewportSize(DESKTOP.viewport)
  await inspect(page, `${name}-desktop`)
}
