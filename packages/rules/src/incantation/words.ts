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

const PLACES = new Map([null, ...AFFINITIES].map((affinity, place) => [affinity, place]))

/** Works a fact out once for each spell, since a search asks for it millions of times. */
export function perSpell<Fact>(factOf: (spell: Spell) => Fact) {
  const facts = new Map<number, Fact>()
  return (spell: Spell) => {
    const pair = (PLACES.get(spell.lead) ?? 0) * PLACES.size + (PLACES.get(spell.second) ?? 0)
    const key = 2 * pair + Number(spell.aimed)
    const known = facts.get(key)
    if (known !== undefined) return known
    const fact = factOf(spell)
    facts.set(key, fact)
    return fact
  }
}

export const invokedBy = perSpell(({ lead, second }): readonly Affinity[] =>
  [lead, second].flatMap((each) => each ?? []),
)

/** The usual words for a spell. */
export const phraseOf = perSpell(({ lead, second, aimed }) =>
  [lead && WORDS[lead][0], second && WORDS[second][1], aimed && DIMINIUS].filter(Boolean).join(' '),
)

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

const USUAL_WORDS = new Map<string, Reading>([
  [MEMORIUM, 'memorium'],
  ...[...SPELLS.values()].map((spell) => [phraseOf(spell), spell] as const),
])

export function readWords(words: string): Reading {
  const usual = USUAL_WORDS.get(words)
  if (usual) return usual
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
