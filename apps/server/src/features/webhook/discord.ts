import type { Time } from '../../platform/runtime/time.ts'

// What Discord's "Execute Webhook" and "Rate Limits" pages ask of a sender.

export const MAX_CONTENT = 2000
export const ANSWER_MS = 10_000
const LONGEST_WAIT_MS = 60 * 60_000
const UNSAID_WAIT_MS = 30_000

/**
 * A name in bold, in which nothing takes effect. A backslash disarms markup. It does not disarm
 * `@everyone` or an invite's address, which a space of no width breaks.
 */
export const bold = (name: string) =>
  `**${name.replace(/[\\*_~`|<>[\]()#:]/g, '\\$&').replace(/[@/]/g, '$&\u200b')}**`

export interface Outcome {
  /** What is `refused` would be refused again. What has `failed` may go through later. */
  verdict: 'posted' | 'limited' | 'refused' | 'gone' | 'failed'
  /** How long Discord asks to be left alone. */
  waitMs: number
  /** Fit for the log. An error's message is not, since it may hold the address. */
  cause: string | number
}

/** Discord gives its waits in seconds, with fractions. */
const longest = (...seconds: unknown[]) =>
  Math.min(
    LONGEST_WAIT_MS,
    Math.ceil(1000 * Math.max(0, ...seconds.map((each) => Number(each) || 0))),
  )

async function outcomeOf(response: Response): Promise<Outcome> {
  const { ok, status: cause, headers } = response
  const isSpent = headers.get('x-ratelimit-remaining') === '0'
  const reset = isSpent && headers.get('x-ratelimit-reset-after')
  if (cause === 429) {
    const body = (await response.json().catch(() => null)) as { retry_after?: unknown } | null
    const waitMs = longest(body?.retry_after, headers.get('retry-after'), reset) || UNSAID_WAIT_MS
    return { verdict: 'limited', waitMs, cause }
  }
  await response.body?.cancel()
  const waitMs = longest(reset)
  if (ok) return { verdict: 'posted', waitMs, cause }
  if ([401, 403, 404].includes(cause)) return { verdict: 'gone', waitMs, cause }
  return { verdict: [400, 413].includes(cause) ? 'refused' : 'failed', waitMs, cause }
}

export async function postMessage(url: string, content: string, time: Time, closing: AbortSignal) {
  const stop = new AbortController()
  const abort = () => stop.abort()
  const cancel = time.after(ANSWER_MS, abort)
  closing.addEventListener('abort', abort)
  try {
    closing.throwIfAborted()
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'user-agent': 'Wandplay' },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] } }),
      redirect: 'manual',
      signal: stop.signal,
    })
    return await outcomeOf(response)
  } catch (error) {
    const cause = (error as { cause?: NodeJS.ErrnoException }).cause?.code ?? 'no answer'
    return { verdict: 'failed', waitMs: 0, cause } satisfies Outcome
  } finally {
    cancel()
    closing.removeEventListener('abort', abort)
  }
}
