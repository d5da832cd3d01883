import { LOOK_PARTS, type Look, type LookPart } from './parts.ts'

/** FNV-1a. A page cannot wait for a proper hash, and nothing here is secret. */
function hashOf(text: string) {
  let hash = 0x811c9dc5
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x1000193)
  return hash >>> 8
}

/** A look that follows from `seed` alone, so that it is the same on every page and needs no storing. */
export function chanceLook(seed: string): Look {
  const luck = (about: string, sides: number) => hashOf(about + seed + about) % sides
  // Chance draws on the first few choices only, so that adding one changes nobody's face.
  const any = <Part extends LookPart>(part: Part, first: number) =>
    LOOK_PARTS[part][luck(part, first)] as Look[Part]
  const face = any('face', 8)
  const hair = any('hair', 8)
  const whiskered = face !== 'fine' && /short|long|curls|locs/.test(hair)
  return {
    face,
    skin: any('skin', 7),
    hair,
    hairColour: face === 'aged' ? (luck('age', 2) ? 'grey' : 'white') : any('hairColour', 7),
    beard: whiskered ? any('beard', 5) : 'none',
    glasses: luck('sight', 3) ? 'none' : any('glasses', 3),
    hat: luck('custom', 5) ? any('hat', 9) : 'pointed',
    robe: any('robe', 12),
    pattern: any('pattern', 6),
    wand: any('wand', 8),
  }
}

/** The look that a player chose, or until then the one that their id gives them. */
export const lookOf = ({ id = '', look }: { id?: string; look?: unknown }) =>
  (look as Look | null | undefined) ?? chanceLook(id)
