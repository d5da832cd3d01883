import { type Character, MAX_NAME_LENGTH, type Table } from '@wandplay/protocol'
import { useState } from 'react'
import { useAct } from '../../../data/useAct.ts'
import { type Chapter, isFighting, perform } from '../../../data/useTable.ts'
import { Button } from '../../../ui/Button.tsx'

import { Confirm } from '../../../ui/Confirm.tsx'
import { Failure } from '../../../ui/Failure.tsx'
import { Toggle } from '../../../ui/Toggle.tsx'
import { Dress } from '../guise/Dress.tsx'
import { guiseFor } from '../guise/guises.ts'
import { CharacterCard } from '../overview/CharacterCard.tsx'
import layout from '../overview/Table.module.css'
import { ExportLink } from './CharacterFile.tsx'
import { HandOver } from './HandOver.tsx'
import { freshName } from './lineup.ts'
import styles from './Referee.module.css'
import { RemoveFallen } from './RemoveFallen.tsx'
import { SheetEditor } from './SheetEditor.tsx'

interface RosterProps {
  table: Table
  handbook: Chapter[]
  chapter: Chapter
  npc: boolean
}

/** The party or the NPCs, and the ready-made sheets that add one more. */
export function Roster({ table, handbook, chapter, npc }: RosterProps) {
  const [name, setName] = useState('')
  const [open, setOpen] = useState<{ id: string; Sheet: typeof SheetEditor } | null>(null)
  const [disguised, setDisguised] = useState(false)
  const { act, busy, failure } = useAct()
  const title = npc ? 'Your NPCs' : 'The party'
  const listed = table.characters.filter((character) => character.npc === npc)
  const opened = table.characters.find(({ id }) => id === open?.id)

  // A name may be meant to hide what an NPC is, and then their figure must too.
  const mayHide = npc && name.trim() !== ''

  const recruit = (kind: string, sheet: unknown) =>
    act(async () => {
      const fresh = freshName(name.trim() || kind, table.characters)
      const guise = mayHide && disguised ? undefined : guiseFor(kind, fresh)
      await perform(table, 'add', { name: fresh, npc, guise, sheets: { [chapter.id]: sheet } })
      setName('')
    })

  const copy = ({ id, name }: Character) =>
    act(() => perform(table, 'copy', { character: id, name: freshName(name, table.characters) }))

  function actionsFor(character: Character) {
    const { id } = character
    const idle = !isFighting(table, character)
    return (
      <>
        {idle ? (
          <Button onClick={() => setOpen({ id, Sheet: SheetEditor })}>Edit</Button>
        ) : (
          <span className="badge">In the encounter</span>
        )}
        {!npc && table.members.length > 0 && (
          <Button look="quiet small" onClick={() => setOpen({ id, Sheet: HandOver })}>
            Hand to…
          </Button>
        )}
        <Dress table={table} character={character} />
        <Button look="quiet small" off={busy} onClick={() => copy(character)}>
          Copy
        </Button>
        <ExportLink table={table} character={id} />
        {idle && (
          <Confirm
            verb="Remove"
            look="quiet danger small"
            question={`Remove ${character.name}?`}
            onConfirm={() => perform(table, 'remove', { character: id })}
          >
            Their sheets and record are lost, unless you have exported them. Anything borrowed goes
            back to its owner.
          </Confirm>
        )}
      </>
    )
  }

  return (
    <section className={layout.stack} aria-label={title}>
      <h2>
        {title} {npc && <span className="badge">Only you see these</span>}
      </h2>
      <div className={styles.recruit}>
        <input
          aria-label={npc ? 'Name of a new NPC' : 'Name of a new character'}
          placeholder="Name (optional)"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        {Object.entries(chapter.readyMade).map(([kind, sheet]) => (
          <Button
            key={kind}
            aria-label={`Add ${kind}`}
            off={busy}
            onClick={() => recruit(kind, sheet)}
          >
            + {kind}
          </Button>
        ))}
      </div>
      {mayHide && (
        <Toggle
          title="In disguise"
          hint="Drawn as a wizard, and not as what they are."
          checked={disguised}
          onChange={setDisguised}
        />
      )}
      <Failure message={failure} />
      {listed.length === 0 && (
        <p className={styles.vacancy}>
          {npc
            ? 'No foes yet. Add some above, to play by hand or leave to a bot.'
            : 'No characters yet. Add one above for each player, from a ready-made sheet that you can then edit.'}
        </p>
      )}
      <div className={layout.cards}>
        {listed.map((character) => (
          <CharacterCard key={character.id} character={character}>
            {actionsFor(character)}
          </CharacterCard>
        ))}
      </div>
      {npc && <RemoveFallen table={table} />}
      {open && opened && (
        <open.Sheet
          table={table}
          character={opened}
          handbook={handbook}
          discipline={chapter.id}
          onClose={() => setOpen(null)}
        />
      )}
    </section>
  )
}
