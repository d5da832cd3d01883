import { type Composition, keyOf, optionsFor, PARTS } from '@wandplay/rules/freeform'

export const FIRST_TRY: Composition = { effect: 'wound', strength: 2 }

export const isSame = (one: Composition, other: Composition | null | undefined) =>
  Boolean(other && keyOf(one) === keyOf(other))

/** Drops whichever parts its effect cannot have. Too great a strength becomes the greatest. */
export function fitted(wish: Composition): Composition {
  const options = optionsFor(wish)
  const strength = options.strength.findLast((each) => each <= (wish.strength ?? 0))
  const given = { ...wish, strength }
  const parts = PARTS.flatMap((part) => {
    const allowed: readonly unknown[] = options[part]
    return allowed.length > 1 && allowed.includes(given[part]) ? [[part, given[part]]] : []
  })
  const phrases = (['name', 'words'] as const).flatMap((field) => {
    // Pasted text brings unseen marks along, which the rules would refuse.
    const text = wish[field]?.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '').replace(/\s+/g, ' ')
    return text?.trim() ? [[field, text.trim()]] : []
  })
  return { effect: wish.effect, ...Object.fromEntries([...parts, ...phrases]) }
}
