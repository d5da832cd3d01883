import { disciplineById } from './disciplines.ts'
import { paragraph } from './interlude.ts'
import type { LoanNews } from './loans.ts'

/** Something that happened at a table between encounters, as it is stored. */
export type Note =
  | { kind: 'travel'; inTown: boolean }
  | { kind: 'customs'; peeks: boolean }
  | { kind: 'time'; hours: number; resting: boolean }
  | { kind: 'interlude'; discipline: string; interlude: string; names: string[]; facts: object }
  | { kind: LoanNews; discipline: string; name: string; facts: object }
  /** What an import did besides adding characters, by their names. */
  | { kind: 'import'; namesakes: string[]; skipped: string[]; capped: string[]; doubled: string[] }
  /** Version 0.1.0 stored only the sentence. */
  | { kind: 'text'; text: string }

function spanOf(hours: number) {
  if (hours > 24 && hours % 24 === 0) return `${hours / 24} days`
  return hours === 1 ? 'an hour' : `${hours} hours`
}

const listing = (lead: string, names: string[]) =>
  names.length > 0 && `${lead}: ${names.join(', ')}.`

export function tellNote(note: Note): string {
  switch (note.kind) {
    case 'travel':
      return `The party ${note.inTown ? 'comes to' : 'leaves'} town.`
    case 'customs':
      return `The game master ${note.peeks ? 'now' : 'no longer'} sees moves as they are locked.`
    case 'time': {
      const span = spanOf(note.hours)
      return note.resting ? `The party rests for ${span}.` : `The party goes ${span} without rest.`
    }
    case 'interlude': {
      const { interludes } = disciplineById(note.discipline).campaign
      return interludes[note.interlude]?.tell(note.facts, ...note.names) ?? ''
    }
    case 'bereavement':
    case 'lapse':
    case 'homecoming': {
      const { loans } = disciplineById(note.discipline).campaign
      return loans?.tell[note.kind](note.facts as never, note.name) ?? ''
    }
    case 'import':
      return paragraph(
        listing('Imported beside a namesake', note.namesakes),
        listing('Imported without a borrowed device that is here already', note.doubled),
        listing('Already here, and so not imported', note.skipped),
        listing(
          'Imported with 0 HP, since the file has them lose more than they have',
          note.capped,
        ),
      )
    case 'text':
      return note.text
  }
}
