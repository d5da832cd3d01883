import { REST_MS } from '../apps/web/src/ui/doublePress.ts'

/**
 * Presses twice, 0.2 s apart by the events' own stamps. The second comes only once `between` is
 * done, so that it meets the changed page however slow the machine is.
 */
export async function twice(page, press, between) {
  const input = await page.context().newCDPSession(page)
  const timestamp = Date.now() / 1000
  await press(input, timestamp)
  await between()
  // The cover has gone by now, so this tries the guard itself.
  await page.waitForTimeout(REST_MS)
  await press(input, timestamp + 0.2)
  await page.waitForTimeout(REST_MS)
}

export async function tapTwice(target, between) {
  await target.hover()
  const { x, y, width, height } = await target.boundingBox()
  const spot = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 }
  async function tap(input, timestamp) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await input.send('Input.dispatchMouseEvent', { type, timestamp, ...spot })
  }
  await twice(target.page(), tap, between)
}
