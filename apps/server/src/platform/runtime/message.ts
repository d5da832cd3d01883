import { MAX_MESSAGE_BYTES } from '@wandplay/protocol'
import { Refusal } from './refusal.ts'

export const MAX_NESTING = 16

export const tooLarge = (limit = MAX_MESSAGE_BYTES) =>
  new Refusal('request.too_large', `A request can be at most ${limit / 1024} KiB.`)

const nestsDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(levels - 1, inner)))

/** Checked before anything that would recurse into the message. */
export function assertShallow(message: unknown) {
  if (!nestsDeeperThan(MAX_NESTING, message)) return
  throw new Refusal('request.too_deep', `A request can nest at most ${MAX_NESTING} levels deep.`)
}
