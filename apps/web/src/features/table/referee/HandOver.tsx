import type { Character, Table } from '@wandplay/protocol'
import { useAct } from '../../../data/useAct.ts'
import { perform } from '../../../data/useTable.ts'
import { Button } from '../../../ui/Button.tsx'

import { Dialog, DialogButtons } from '../../../ui/Dialog.tsx'
import { Failure } from '../../../ui/Failure.tsx'
import layout from '../overview/Table.module.css'

interface HandOverProps {
  table: Table
  character: Character
  onClose(): void
}

export function HandOver({ table, character, onClose }: HandOverProps) {
  const { act, busy, failure } = useAct()
  const give = (player: string | null) =>
    act(() => perform(table, 'assign', { character: character.id, player }).then(onClose))
  const others = table.members.filter(({ id }) => id !== character.player?.id)
  return (
    <Dialog title={`Who plays ${character.name}?`} onClose={onClose}>
      <p>Anyone who opens the table’s link and joins is listed here, the latest first.</p>
      <div className={layout.row}>
        {others.toReversed().map(({ id, name }) => (
          <Button key={id} look="" off={busy} onClick={() => give(id)}>
            <bdi>{name}</bdi>
          </Button>
        ))}
        {character.player && (
          <Button look="" off={busy} onClick={() => give(null)}>
            Free for anyone to take
          </Button>
        )}
      </div>
      <Failure message={failure} />
      <DialogButtons>
        <Button look="quiet" onClick={onClose}>
          Cancel
        </Button>
      </DialogButtons>
    </Dialog>
  )
}
