import type * as z from 'zod'
import { fields, line, named, quote, refusing, wholeNumber } from '../schema.ts'
import {
  type Composition,
  DURATIONS,
  EFFECT_IDS,
  ELEMENTS,
  MAX_SPELL_NAME,
  MAX_SPELL_WORDS,
  optionsFor,
  PARTS,
  REACHES,
} from './parts.ts'
import { FORMS } from './spells.ts'

/** It stands in the middle of others' sentences, which it may not turn around. */
const phrase = (most: number) =>
  line(most).refine(
    (text) => !/\p{Bidi_Control}/u.test(text),
    'cannot hold marks that change the direction of text',
  )

function misfitIn(composition: Composition): string | null {
  const options = optionsFor(composition)
  for (const part of PARTS) {
    const given = composition[part]
    const allowed: readonly unknown[] = options[part]
    if (given === undefined || allowed.includes(given)) continue
    const advice = allowed.length > 1 ? `use one of ${allowed.join(', ')}` : 'leave it out'
    return `this ${composition.effect} cannot have the ${part} ${quote(given)}; ${advice}`
  }
  return null
}

export const compositionSchema: z.ZodType<Composition> = fields({
  name: phrase(MAX_SPELL_NAME).optional(),
  words: phrase(MAX_SPELL_WORDS).optional(),
  effect: named('an effect', EFFECT_IDS),
  strength: wholeNumber(1, 7).optional(),
  reach: named('a reach', REACHES).optional(),
  duration: named('a duration', DURATIONS).optional(),
  form: named('a form', FORMS).optional(),
  element: named('an element', ELEMENTS).optional(),
}).superRefine(refusing(misfitIn), { when: ({ issues }) => issues.length === 0 })
