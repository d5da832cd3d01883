import type { Table } from '@wandplay/protocol'
import clsx from 'clsx'
import { useState } from 'react'
import { type Chapter, encounterUnderWay } from '../../../data/useTable.ts'
import { Button } from '../../../ui/Button.tsx'

import { Layout } from '../overview/Layout.tsx'
import layout from '../overview/Table.module.css'
import { BetweenEncounters } from './BetweenEncounters.tsx'
import { ChapterPicker } from './ChapterPicker.tsx'
import { CharacterFile } from './CharacterFile.tsx'
import { Customs } from './Customs.tsx'
import { EncounterForm } from './EncounterForm.tsx'
import { Invite } from './Invite.tsx'
import { type Opened, Prepared, PreparedForm } from './Prepared.tsx'
import { Removals } from './Removals.tsx'
import { Roster } from './Roster.tsx'
import { useChoices } from './useChoices.ts'

/** The table from behind the screen. One discipline is in use, and all its forms follow that. */
export default function RefereesTable({ table, handbook }: { table: Table; handbook: Chapter[] }) {
  const [{ discipline, plans }, choose] = useChoices(table.id)
  const [planning, setPlanning] = useState(false)
  const [opened, setOpened] = useState<Opened | null>(null)
  const wanted = discipline ?? table.encounters[0]?.discipline
  const chapter = handbook.find(({ id }) => id === wanted) ?? handbook[0]
  if (!chapter) return null

  const picker = (
    <ChapterPicker
      legend="Discipline"
      current={chapter.id}
      onChange={(id) => choose({ discipline: id })}
    />
  )
  const lead = (
    <Button
      look={table.characters.length < 2 ? '' : 'primary'}
      aria-haspopup="dialog"
      onClick={() => setPlanning(true)}
    >
      Begin an encounter
    </Button>
  )
  // Until someone has come, the invitation goes first.
  const gathered = table.members.length > 0
  const side = (
    <>
      <div className={layout.tabbed}>{picker}</div>
      <Prepared table={table} handbook={handbook} onOpen={setOpened} />
      {!encounterUnderWay(table) && <BetweenEncounters table={table} chapter={chapter} />}
      {gathered && <Invite table={table} />}
      <section className={clsx('panel', layout.stack)} aria-label="This table">
        <h2>This table</h2>
        <Customs table={table} />
        <CharacterFile table={table} />
        <Removals table={table} />
      </section>
    </>
  )

  return (
    <>
      <Layout table={table} lead={lead} side={side}>
        {!gathered && <Invite table={table} />}
        {picker}
        <Roster table={table} handbook={handbook} chapter={chapter} npc={false} />
        <Roster table={table} handbook={handbook} chapter={chapter} npc />
      </Layout>
      {/* Not in a tab: a phone would hide it with any but the one that is open. */}
      {planning && (
        <EncounterForm
          table={table}
          chapter={chapter}
          title="The next encounter"
          plan={plans?.[chapter.id] ?? {}}
          onPlan={(plan) => choose({ plans: { ...plans, [chapter.id]: plan } })}
          onClose={() => setPlanning(false)}
        >
          {picker}
        </EncounterForm>
      )}
      {opened && (
        <PreparedForm
          {...opened}
          table={table}
          handbook={handbook}
          usual={chapter}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  )
}
