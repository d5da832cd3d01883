import { resultSchema, type StoryEntry } from '@wandplay/protocol'
import { describeResult, tellNote, toldApart } from '@wandplay/rules'
import { contentOf, type Row } from './stored.ts'
import type { Viewer } from './viewer.ts'

function encounterOf({ id, discipline, winner, endedBy, seats }: NonNullable<Row['match']>) {
  const names = toldApart(seats.map(({ characterName }) => characterName ?? ''))
  const sides = seats.map(({ side }) => side)
  const result = resultSchema.parse({ winner, by: endedBy })
  return { match: id, discipline, names, sides, result, text: describeResult(result, names, sides) }
}

/** Lists what a viewer may know of an entry that is readable by them. */
export function shown(row: Row, { role }: Viewer): StoryEntry {
  const { id, at, author, secret, reader, match } = row
  const entry = { id, at: at.toISOString(), author, private: secret, reader }
  const content = contentOf(row)
  switch (content.kind) {
    case 'encounter':
      if (!match) throw new RangeError(`Entry ${id} has lost its encounter`)
      return { kind: 'encounter', ...entry, ...encounterOf(match) }
    case 'roll': {
      const { dice, reason = null } = content
      // Whoever rolled for the game master's eyes knows only that they did.
      const { total, faces } = secret && role !== 'referee' ? { total: null, faces: [] } : content
      const gave = total === null ? ' for the game master’s eyes' : `: ${total}`
      const text = `${author?.name} rolls ${dice}${reason ? ` (${reason})` : ''}${gave}.`
      return { kind: 'roll', ...entry, text, dice, reason, total, faces }
    }
    case 'writing':
      return { kind: content.form, ...entry, title: content.title ?? null, text: content.text }
    default:
      return { kind: 'story', ...entry, text: tellNote(content) }
  }
}
