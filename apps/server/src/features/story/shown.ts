import { resultSchema, type StoryEntry } from '@wandplay/protocol'
import { describeResult, disciplineById, tellNote, toldApart } from '@wandplay/rules'
import { contentOf, type ProposalContent, type Row, type SpellContent } from './stored.ts'
import type { Viewer } from './viewer.ts'

function encounterOf({ id, discipline, winner, endedBy, seats }: NonNullable<Row['match']>) {
  const names = toldApart(seats.map(({ characterName }) => characterName ?? ''))
  const sides = seats.map(({ side }) => side)
  const result = resultSchema.parse({ winner, by: endedBy })
  return { match: id, discipline, names, sides, result, text: describeResult(result, names, sides) }
}

function statusOf({ characterId }: Row, { ruling, rulings }: SpellContent | ProposalContent) {
  if (characterId) return 'waiting'
  if (ruling === undefined) return 'lapsed'
  return ruling === rulings.at(-1) ? 'refused' : 'settled'
}

function requestOf(row: Row, content: SpellContent | ProposalContent, { role }: Viewer) {
  const { name, discipline } = content
  const status = statusOf(row, content)
  const rulings = status === 'waiting' && role === 'referee' ? content.rulings : []
  return { name, discipline, status, rulings } as const
}

const LAPSED = 'Its character left the table before a ruling.'

function spellOf(row: Row, content: SpellContent, viewer: Viewer) {
  const { name, discipline, spell, intent = null, on, cast } = content
  const { outside } = disciplineById(discipline).campaign
  const request = requestOf(row, content, viewer)
  const declared = `${name} ${outside.tellSpell(spell)}${on ? `, on ${on.name}` : ''}.`
  const healed = on && cast?.gain !== undefined ? ` ${on.name} regains ${cast.gain} HP.` : ''
  const told = {
    waiting: null,
    lapsed: LAPSED,
    refused: 'The game master disallows it.',
    settled: cast ? outside.tell(cast.facts, name) + healed : null,
  }[request.status]
  const outcome = content.outcome || null
  const text = [declared, intent && `“${intent}”`, told, outcome].filter(Boolean).join(' ')
  const advice = request.rulings.length > 0 ? content.advice : null
  return { ...request, text, declared, intent, advice, faces: cast?.faces ?? [], told, outcome }
}

function proposalOf(row: Row, content: ProposalContent, viewer: Viewer) {
  const { name, changes, reason = null } = content
  const request = requestOf(row, content, viewer)
  const fate = { waiting: '', lapsed: ` ${LAPSED}`, refused: ' Declined.', settled: ' Accepted.' }
  const text = `A change to ${name}’s sheet. ${changes.join('; ')}.${fate[request.status]}`
  return { ...request, text, changes, reason }
}

/** Lists what a viewer may know of an entry that is readable by them. */
export function shown(row: Row, viewer: Viewer): StoryEntry {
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
      const { total, faces } =
        secret && viewer.role !== 'referee' ? { total: null, faces: [] } : content
      const gave = total === null ? ' for the game master’s eyes' : `: ${total}`
      const text = `${author?.name} rolls ${dice}${reason ? ` (${reason})` : ''}${gave}.`
      return { kind: 'roll', ...entry, text, dice, reason, total, faces }
    }
    case 'writing':
      return { kind: content.form, ...entry, title: content.title ?? null, text: content.text }
    case 'spell':
      return { kind: 'spell', ...entry, ...spellOf(row, content, viewer) }
    case 'proposal':
      return { kind: 'proposal', ...entry, ...proposalOf(row, content, viewer) }
    default:
      return { kind: 'story', ...entry, text: tellNote(content) }
  }
}
