import type * as z from 'zod'
import { duelistName, flag, list, roundLimit, wholeNumber } from '../schema.ts'
import { MAX_SEATS, type Seated, sidesOf } from './sides.ts'

/** The fields of `rules` that every discipline for several seats has. */
export const SKIRMISH_RULES = {
  roundLimit,
  /** A game master is there to be asked, so a move may be described in words. */
  refereed: flag.default(false),
}

/** The fields of a duelist that belong to the seat, and not to the character's sheet. */
export const SEAT_FIELDS = {
  name: duelistName,
  /** Left out, each seat is a side of its own. */
  side: wholeNumber(0, MAX_SEATS - 1).optional(),
  /** A game master's NPC: scenes and events show how it looks, and none of its numbers. */
  veiled: flag.default(false),
}

/** Two to twelve duelists, on at least two sides. */
export function roster<Duelist extends Seated>(duelist: z.ZodType<Duelist>) {
  const count = `expected a list of 2 to ${MAX_SEATS} duelists; write {} for one with the defaults`
  return list(duelist, MAX_SEATS, count, count)
    .min(2, count)
    .refine(
      (duelists) => new Set(sidesOf({ duelists })).size > 1,
      'the duelists must be on at least two sides',
    )
    .prefault([{}, {}])
}

/** A seat named in a move. Whether it can be aimed at is for the discipline's `objection`. */
export const seatNumber = wholeNumber(0, MAX_SEATS - 1)

/** The first field that a move has and may not. */
export const strayField = (move: object, allowed: readonly string[]) =>
  Object.entries(move).find(([key, value]) => value !== undefined && !allowed.includes(key))?.[0]
