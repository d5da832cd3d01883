import { AFFINITIES, type Affinity, WORDS } from './affinities.ts'

export const DIMINIUS = 'Diminius'
export const MEMORIUM = 'Memorium'
export const MAX_WORDS_LENGTH = 200

/** The article's examples use these for Revelation too. */
const REVELATION_TOO = ['Agnosco', 'Agno'] as const

export interface Spell {
  /** The affinity of the primary word. With none, the spell is Diminius alone. */
  lead: Affinity | null
  second: Affinity | null
  /** It ends in Diminius, and strikes one target. */
  aimed: boolean
}

export const BOLT: Spell = { lead: null, second: null, aimed: true }

export const invokedBy = ({ lead, second }: Spell) => [lead, second].flatMap((each) => each ?? [])

/** The usual words for a spell, which also tell it from any other. */
export const phraseOf = ({ lead, second, aimed }: Spell) =>
  [lead && WORDS[lead][0], second && WORDS[second][1], aimed && DIMINIUS].filter(Boolean).join(' ')

const sound = (words: string) =>
  words
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

const wordsAt = (place: 0 | 1): [string, Affinity][] => [
  ...AFFINITIES.map((affinity): [string, Affinity] => [WORDS[affinity][place], affinity]),
  [REVELATION_TOO[place], 'revelation'],
]

// Spacing does not matter, so whole incantations are looked up and never split into words.
const SPELLS = new Map<string, Spell>([[sound(DIMINIUS), BOLT]])
for (const [primary, lead] of wordsAt(0)) {
  for (const [secondary, other] of [['', null] as const, ...wordsAt(1)]) {
    const second = other === lead ? null : other
    SPELLS.set(sound(primary + secondary), { lead, second, aimed: false })
    SPELLS.set(sound(primary + secondary + DIMINIUS), { lead, second, aimed: true })
  }
}

const VOCABULARY = new Map(
  [...Object.values(WORDS).flat(), ...REVELATION_TOO, DIMINIUS, MEMORIUM].map((word) => [
    sound(word),
    word,
  ]),
)

const eachWord = (words: string) =>
  words
    .split(/[^\p{L}\p{N}\p{M}]+/u)
    .filter(Boolean)
    .map((word) => VOCABULARY.get(sound(word)))

type Reading = Spell | 'memorium' | 'unknown word' | 'wrong order'

export function readWords(words: string): Reading {
  if (sound(words) === sound(MEMORIUM)) return 'memorium'
  const spell = SPELLS.get(sound(words))
  if (spell) return spell
  const known = eachWord(words)
  return known.length > 0 && known.every(Boolean) ? 'wrong order' : 'unknown word'
}

/** What the hall hears. Other words are a mumble, so that a slip is no way to send abuse. */
export function heard(words: string): string {
  const reading = readWords(words)
  if (reading === 'memorium') return MEMORIUM
  if (typeof reading === 'object') return phraseOf(reading)
  const known = eachWord(words).slice(0, 4)
  return known.map((word) => word ?? 'mmph').join(' ') || 'mmph'
}
