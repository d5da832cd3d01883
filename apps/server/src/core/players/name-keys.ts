import unhomoglyph from 'unhomoglyph'
import { caseFold } from 'unicode-case-folding'

// A change here needs a migration that empties each stored `nameKey`.

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu

/** Unicode's NFKC_Casefold, which it defines for each character apart. */
export const casefolded = (text: string) =>
  text
    .replace(/./gsu, (character) => caseFold(character.normalize('NFKC')).normalize('NFKC'))
    .replace(INVISIBLE, '')
    .normalize('NFC')

const folded = (name: string) => casefolded(name).replace(/\s+/g, ' ').trim()

/** Unicode's skeleton (UTS 39): names that can be mistaken for each other share one. */
const skeletonOf = (name: string) =>
  unhomoglyph(name.normalize('NFKD').replace(INVISIBLE, '')).normalize('NFD')

/** Keyboards differ in which apostrophe, hyphen or dot they give, so each is read as its skeleton. */
const nameKeyOf = (name: string) =>
  folded(name).replace(/[\p{P}\p{Lm}]/gu, (mark) => {
    const look = skeletonOf(mark)
    return /^\p{P}+$/u.test(look) ? look : mark
  })

/** Two looks, since "Illian" is confused with "lllian" as written, and with "illian" by case. */
export const keysOf = (name: string) => ({
  nameKey: nameKeyOf(name),
  // Folding brings new likenesses: "M" has none, but "m" looks like "rn".
  look: folded(skeletonOf(folded(skeletonOf(name)))),
  lowerLook: folded(skeletonOf(folded(name))),
})

/** Without accents. The skeleton also parts ø and ł from their strokes, which NFD does not. */
const searchKeyOf = (name: string) =>
  nameKeyOf(name)
    .normalize('NFD')
    .replace(/(?![a-z])\p{Script=Latin}/gu, skeletonOf)
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')

export const accountKeysOf = (name: string) => ({ ...keysOf(name), searchKey: searchKeyOf(name) })

/** The skeleton reads a capital I as an l. This reads it as an i, in whichever script it is written. */
export function spellingOf(name: string) {
  const latin = name.normalize('NFKD').replace(/./gu, (letter) => {
    const look = skeletonOf(letter)
    return look === 'l' && /\p{Lu}/u.test(letter) ? 'i' : look
  })
  return keysOf(latin).lowerLook
}

/** "MERLIN" with a Greek Mu shares no key with "Merlin", so their spellings are compared too. */
export function areAlike(one: string, other: string) {
  const [its, others] = [keysOf(one), keysOf(other)]
  return (
    its.nameKey === others.nameKey ||
    its.look === others.look ||
    its.lowerLook === others.lowerLook ||
    spellingOf(one) === spellingOf(other)
  )
}

const READINGS = [
  (name: string) => name.normalize('NFC'),
  (name: string) => name.normalize('NFKC').toLowerCase(),
  nameKeyOf,
]

/** Of those whom a name may mean: the exact spelling, then by case, then by key, and else the first. */
export function nearest<Named extends { name: string }>(typed: string, candidates: Named[]) {
  const matches = READINGS.flatMap((read) =>
    candidates.filter(({ name }) => read(name) === read(typed)),
  )
  return matches[0] ?? candidates[0]
}
