import type { Character, Table } from '@wandplay/protocol'
import { useState } from 'react'
import { isFighting, perform } from '../../../data/useTable.ts'
import { Button } from '../../../ui/Button.tsx'
import { FormDialog } from '../../../ui/FormDialog.tsx'
import { Toggle } from '../../../ui/Toggle.tsx'

const isDead = ({ sheets }: Character) => Object.values(sheets).some(({ dead }) => dead)
const plightOf = ({ sheets }: Character) => Object.values(sheets).find(({ unfit }) => unfit)?.unfit

/** Clears away dead NPCs. One who would recover goes only if the game master says so. */
export function RemoveFallen({ table }: { table: Table }) {
  const [ticks, setTicks] = useState<Record<string, boolean> | null>(null)
  const down = table.characters.filter(
    (each) => each.npc && plightOf(each) && !isFighting(table, each),
  )
  const going = down.filter((each) => ticks?.[each.id] ?? isDead(each))
  if (down.length < 2 && !ticks) return null

  async function remove() {
    for (const { id } of going) await perform(table, 'remove', { character: id })
  }

  return (
    <div>
      <Button look="danger small" aria-haspopup="dialog" onClick={() => setTicks({})}>
        Remove the fallen
      </Button>
      {ticks && (
        <FormDialog
          title="Remove the fallen?"
          verb={going.length > 0 ? `Remove ${going.length}` : 'Remove'}
          cancel="Go back"
          danger
          objection={going.length > 0 ? null : 'Choose who goes.'}
          onSubmit={remove}
          onClose={() => setTicks(null)}
        >
          <p>They will be gone, unless you have exported them.</p>
          {down.map((each) => (
            <Toggle
              key={each.id}
              title={each.name}
              hint={isDead(each) ? 'Dead' : 'Out of the fight, but would recover'}
              checked={going.includes(each)}
              onChange={(on) => setTicks({ ...ticks, [each.id]: on })}
            />
          ))}
        </FormDialog>
      )}
    </div>
  )
}
