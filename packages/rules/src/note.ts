import { disciplineById } from './disciplines.ts'

/** Something that happened at a table between encounters, as it is stored. */
export type Note =
  | { kind: 'travel'; inTown: boolean }
  | { kind: 'customs'; peeks: boolean }
  | { kind: 'time'; hours: number; resting: boolean }
  | { kind: 'interlude'; discipline: string; interlude: string; names: string[]; facts: object }
  | { kind: 'bereavement'; discipline: string; name: string; facts: object }
  /** Version 0.1.0 stored only the sentence. */
  | { kind: 'text'; text: string }

export function tellNote(note: Note): string {
  switch (note.kind) {
    case 'travel':
      return `The party ${note.inTown ? 'comes to' : 'leaves'} town.`
    case 'customs':
      return `The game master ${note.peeks ? 'now' : 'no longer'} sees moves as they are locked.`
    case 'time': {
      const span = note.hours === 1 ? 'an hour' : `${note.hours} hours`
      return note.resting ? `The party rests for ${span}.` : `The party goes ${span} without rest.`
    }
    case 'interlude': {
      const { interludes } = disciplineById(note.discipline).campaign
      return interludes[note.interlude]?.tell(note.facts, ...note.names) ?? ''
    }
    case 'bereavement':
      return disciplineById(note.discipline).campaign.tellBereavement?.(note.facts, note.name) ?? ''
    case 'text':
      return note.text
  }
}
