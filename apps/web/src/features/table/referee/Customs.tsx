import type { Table, TableAct } from '@wandplay/protocol'
import { useAct } from '../../../data/useAct.ts'
import { encounterUnderWay, perform } from '../../../data/useTable.ts'
import { Failure } from '../../../ui/Failure.tsx'

const CUSTOMS = [
  { key: 'realDice', title: 'Real dice', hint: 'Each round waits for you to type them in.' },
  {
    key: 'peeks',
    title: 'See moves as they are locked',
    hint: 'The players are told that you do.',
  },
] as const

export function Customs({ table }: { table: Table }) {
  const { act, failure } = useAct()
  const set = (customs: TableAct<'customs'>) => act(() => perform(table, 'customs', customs))
  return (
    <div>
      <fieldset aria-label="Customs" disabled={encounterUnderWay(table) !== undefined}>
        {CUSTOMS.map(({ key, title, hint }) => (
          <label key={key} className="switch">
            <input
              type="checkbox"
              checked={table[key]}
              onChange={({ target }) => set({ [key]: target.checked })}
            />
            <span>
              {title} <small>{hint}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <label className="field">
        <span>Name of the table</span>
        <input
          key={table.name}
          defaultValue={table.name}
          maxLength={60}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
          onBlur={({ target }) => target.value !== table.name && set({ name: target.value })}
        />
      </label>
      <Failure message={failure} />
    </div>
  )
}
