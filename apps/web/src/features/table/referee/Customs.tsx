import type { Table, TableAct } from '@wandplay/protocol'
import { useAct } from '../../../data/useAct.ts'
import { encounterUnderWay, perform } from '../../../data/useTable.ts'
import { Failure } from '../../../ui/Failure.tsx'
import { Field } from '../../../ui/Field.tsx'
import { Toggle } from '../../../ui/Toggle.tsx'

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
        {CUSTOMS.map(({ key, ...words }) => (
          <Toggle key={key} {...words} checked={table[key]} onChange={(on) => set({ [key]: on })} />
        ))}
      </fieldset>
      <Field
        label="Name of the table"
        key={table.name}
        defaultValue={table.name}
        maxLength={60}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        onBlur={({ target }) => target.value !== table.name && set({ name: target.value })}
      />
      <Failure message={failure} />
    </div>
  )
}
