import {
  type Affinity,
  DIMINIUS,
  phraseOf,
  readWords,
  type Spell,
  WORDS,
} from '@wandplay/rules/incantation'

// Tapping an engraved word puts it in its place, and tapping it again takes it out.

export function spellIn(words: string): Spell | null {
  const reading = readWords(words)
  return typeof reading === 'object' ? reading : null
}

export function withLead(words: string, lead: Affinity): string {
  const spell = spellIn(words)
  if (spell?.lead === lead) return ''
  return phraseOf({ lead, second: null, aimed: spell?.aimed ?? false })
}

export function withSecond(words: string, second: Affinity): string {
  const spell = spellIn(words)
  if (!spell?.lead) return WORDS[second][1]
  const gone = second === spell.second || second === spell.lead
  return phraseOf({ ...spell, second: gone ? null : second })
}

export function withDiminius(words: string): string {
  const spell = spellIn(words)
  return spell ? phraseOf({ ...spell, aimed: !spell.aimed }) : DIMINIUS
}
