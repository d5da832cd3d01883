import type { Writing } from '@wandplay/protocol'
import type { Face, Note, Proposal } from '@wandplay/rules'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import type { Prisma } from '../../generated/prisma/client.ts'
import { fromJson } from '../../platform/database/json.ts'

/** Something that is put to the game master. */
interface Asked {
  discipline: string
  /** The character's. */
  name: string
  /** All that the game master may say. The last is the refusal. */
  rulings: string[]
  ruling?: string
}

export interface SpellContent extends Asked {
  kind: 'spell'
  spell: object
  intent?: string | undefined
  on?: { id: string; name: string } | undefined
  advice: string
  cast?: { faces: Face[]; facts: object; gain?: number | undefined }
  outcome?: string
}

export interface ProposalContent extends Asked {
  kind: 'proposal'
  changes: string[]
  reason?: string | undefined
  /** Kept only until it is ruled on. */
  proposal?: Proposal | undefined
}

/** What an entry holds. It is stored, so add to these, and change nothing that they have. */
export type Content =
  | Note
  | SpellContent
  | ProposalContent
  | { kind: 'encounter' }
  | { kind: 'roll'; dice: string; reason?: string | undefined; total: number; faces: Face[] }
  | { kind: 'writing'; form: Writing['kind']; title?: string | undefined; text: string }

export const WHOLE = {
  author: { select: PUBLIC_PLAYER },
  reader: { select: PUBLIC_PLAYER },
  match: {
    select: {
      id: true,
      discipline: true,
      winner: true,
      endedBy: true,
      seats: { select: { characterName: true, side: true }, orderBy: { seat: 'asc' } },
    },
  },
} satisfies Prisma.TableNoteInclude

export type Row = Prisma.TableNoteGetPayload<{ include: typeof WHOLE }>

export const contentOf = ({ content }: Pick<Row, 'content'>) => fromJson<Content>(content)

export const WAITING = { characterId: { not: null } }

export const ofKind = (kind: Content['kind']) => ({ content: { path: ['kind'], equals: kind } })
