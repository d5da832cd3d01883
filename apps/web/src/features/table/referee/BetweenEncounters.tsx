import type { Table } from '@wandplay/protocol'
import clsx from 'clsx'
import { useState } from 'react'
import { useAct } from '../../../data/useAct.ts'
import { type Chapter, perform } from '../../../data/useTable.ts'
import { Button } from '../../../ui/Button.tsx'

import { Failure } from '../../../ui/Failure.tsx'
import { submitting } from '../../../ui/forms.ts'
import layout from '../overview/Table.module.css'
import { InterludeForm } from './InterludeForm.tsx'
import styles from './Referee.module.css'

const RESTS = { 'An hour': 1, 'A night': 8, 'A day': 24, 'A week': 7 * 24 }

/** Time, place and interludes. */
export function BetweenEncounters({ table, chapter }: { table: Table; chapter: Chapter }) {
  const { act, busy, failure } = useAct()
  const [interlude, setInterlude] = useState<Chapter['interludes'][number] | null>(null)
  const [notesBefore] = useState(table.notes[0]?.id)
  const [latest] = table.notes
  const pass = (hours: number, resting: boolean) =>
    act(() => perform(table, 'time', { hours, resting }))
  const travel = () => act(() => perform(table, 'customs', { inTown: !table.inTown }))

  return (
    <section className={clsx('panel', layout.stack)} aria-label="Between encounters">
      <h2>Between encounters</h2>
      <fieldset>
        <legend>Rest for</legend>
        <div className={styles.spread}>
          {Object.entries(RESTS).map(([span, hours]) => (
            <Button key={span} off={busy} onClick={() => pass(hours, true)}>
              {span}
            </Button>
          ))}
        </div>
      </fieldset>
      <form
        className={styles.spread}
        onSubmit={submitting((typed) => pass(Number(typed('hours')), typed('how') === 'resting'))}
      >
        <input name="hours" type="number" min={1} required aria-label="Hours" placeholder="Hours" />
        <select name="how" aria-label="How the hours pass">
          <option value="awake">without rest</option>
          <option value="resting">at rest</option>
        </select>
        <Button type="submit" off={busy}>
          Pass
        </Button>
      </form>
      <div className={styles.spread}>
        <Button off={busy} onClick={travel}>
          {table.inTown ? 'Leave town' : 'Go to town'}
        </Button>
      </div>
      {chapter.interludes.length > 0 && (
        <fieldset>
          <legend>Interludes</legend>
          <div className={styles.spread}>
            {chapter.interludes.map((each) => (
              <Button key={each.id} aria-haspopup="dialog" onClick={() => setInterlude(each)}>
                {each.title}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      <Failure message={failure} />
      <p className={styles.told} role="status">
        {latest?.id !== notesBefore && latest?.text}
      </p>
      {interlude && (
        <InterludeForm
          table={table}
          discipline={chapter.id}
          interlude={interlude}
          onClose={() => setInterlude(null)}
        />
      )}
    </section>
  )
}
