import type { Table } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'
import { MAX_SEATS } from '@wandplay/rules/skirmish'
import { useState } from 'react'
import { type Chapter, isFighting, perform, useHandbook, useTable } from '../../../data/useTable.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { Failure } from '../../../ui/Failure.tsx'
import { FormDialog } from '../../../ui/FormDialog.tsx'
import { LineupFields, useOutfits } from '../referee/LineupFields.tsx'
import { lineupOf, partsOf } from '../referee/lineup.ts'
import styles from '../referee/Referee.module.css'
import type { Part } from '../referee/useChoices.ts'
import type { EncounterProps } from './encounter.ts'

const TITLE = 'Reinforcements'

interface ReinforceProps extends Pick<EncounterProps, 'view'> {
  onClose(): void
}

function Form({
  view,
  table,
  chapter,
  onClose,
}: ReinforceProps & { table: Table; chapter: Chapter }) {
  const [chosen, choose] = useState<Record<string, Part>>()
  const outfits = useOutfits(table, chapter)
  const fighting = table.characters.filter((each) => isFighting(table, each))
  const idle = table.characters.filter((each) => !fighting.includes(each))
  const planned = table.reserve.map((seat) => ({ ...seat, reserve: false }))
  const lineup = lineupOf(idle, chapter, { ...partsOf(idle, planned), ...chosen })
  const comers = lineup.filter(({ fights }) => fights)
  const seated = lineupOf(fighting, chapter, {}, true).filter(({ character }) =>
    view.seats.some(({ player }) => player && player.id === character.player?.id),
  )
  const room = MAX_SEATS - view.seats.length
  const crowded = comers.length > room ? `There is room for ${counted(room, 'seat')} more.` : null

  return (
    <FormDialog
      className={styles.sheet}
      title={TITLE}
      verb="Bring them in"
      objection={comers.length === 0 ? 'Choose who comes.' : crowded}
      onSubmit={async () =>
        perform(table, 'reinforce', { match: view.id, seats: await outfits.seat(comers) })
      }
      onClose={onClose}
    >
      <fieldset>
        <legend>Who comes</legend>
        {lineup.length === 0 && (
          <p className="soft">Everyone is in the fight. Add another NPC at the table first.</p>
        )}
        <LineupFields
          lineup={lineup}
          chapter={chapter}
          outfits={outfits}
          seated={seated}
          onChange={choose}
        />
        <small className="soft">
          They act in this round, and stay even if you take a round back.
        </small>
      </fieldset>
    </FormDialog>
  )
}

/** Who joins the encounter under way. Those held in reserve are chosen already. */
export default function ReinforceForm({ tableId, ...props }: ReinforceProps & { tableId: string }) {
  const [table, handbook] = [useTable(tableId), useHandbook()]
  const chapter = handbook.data?.disciplines.find(({ id }) => id === props.view.discipline)
  if (table.data && chapter) return <Form {...props} table={table.data} chapter={chapter} />
  const error = table.error ?? handbook.error
  return (
    error && (
      <Dialog title={TITLE} onClose={props.onClose}>
        <Failure message={error.message} />
      </Dialog>
    )
  )
}
