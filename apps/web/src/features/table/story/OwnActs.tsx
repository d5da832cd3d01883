import type { Character, Table } from '@wandplay/protocol'
import { useState } from 'react'
import { type Chapter, isFighting } from '../../../data/useTable.ts'
import { Button } from '../../../ui/Button.tsx'
import { lazyPart } from '../../../ui/lazyPart.tsx'

export const SpellForm = lazyPart(() => import('./SpellForm.tsx'))
const ProposalForm = lazyPart(() => import('./ProposalForm.tsx'))

const hasSheet = ({ sheets }: Character) => Object.keys(sheets).length > 0

export const canCast = (table: Table, character: Character) =>
  hasSheet(character) && !isFighting(table, character)

interface OwnActsProps {
  table: Table
  character: Character
  handbook: Chapter[]
}

/** On a player's own character: what they can put to the game master. */
export function OwnActs({ table, character, handbook }: OwnActsProps) {
  const [open, setOpen] = useState<'spell' | 'proposal'>()
  const close = () => setOpen(undefined)
  return (
    <>
      {canCast(table, character) && (
        <Button aria-haspopup="dialog" onClick={() => setOpen('spell')}>
          Cast a spell
        </Button>
      )}
      {hasSheet(character) && (
        <Button look="quiet small" aria-haspopup="dialog" onClick={() => setOpen('proposal')}>
          Propose a change
        </Button>
      )}
      {open === 'spell' && <SpellForm table={table} casters={[character]} onClose={close} />}
      {open === 'proposal' && (
        <ProposalForm table={table} character={character} handbook={handbook} onClose={close} />
      )}
    </>
  )
}
