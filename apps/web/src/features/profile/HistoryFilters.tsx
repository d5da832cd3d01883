import type { HistoryQuery } from '@wandplay/protocol'
import { useEffect, useState } from 'react'
import { useSearchParams } from 'wouter'
import { Field, Select } from '../../ui/Field.tsx'
import { pageIn } from '../../ui/Pager.tsx'
import { useSettled } from '../../ui/useSettled.ts'
import styles from './History.module.css'

const RESULTS = { win: 'Wins', defeat: 'Defeats', draw: 'Draws' }
const KINDS = {
  rated: 'Rated',
  friendly: 'Friendly',
  practice: 'Practice',
  tournament: 'Tournament',
  table: 'At a table',
}

const keyIn = <Titles extends object>(titles: Titles, key: string | null) =>
  key !== null && Object.hasOwn(titles, key) ? (key as keyof Titles) : undefined

/** The filters live in the address, so that Back from a replay finds them as they were. */
export function useHistoryQuery(): HistoryQuery {
  const [params] = useSearchParams()
  return {
    page: pageIn(params),
    opponent: params.get('opponent') || undefined,
    result: keyIn(RESULTS, params.get('result')),
    kind: keyIn(KINDS, params.get('kind')),
  }
}

/** `own` offers the kind that is never listed. */
export function HistoryFilters({ own }: { own: boolean }) {
  const [, setParams] = useSearchParams()
  const query = useHistoryQuery()
  const [typed, setTyped] = useState(query.opponent ?? '')

  function set(name: string, value: string) {
    const next = new URLSearchParams(location.search)
    if ((next.get(name) ?? '') === value) return
    next.delete('page')
    if (value) next.set(name, value)
    else next.delete(name)
    setParams(next, { replace: true })
  }
  const settled = useSettled(typed.trim())
  // biome-ignore lint/correctness/useExhaustiveDependencies: only typing should rewrite the address
  useEffect(() => set('opponent', settled), [settled])

  const choice = (name: 'result' | 'kind', label: string, titles: Record<string, string>) => (
    <Select
      label={label}
      options={['', ...Object.keys(titles).filter((key) => own || key !== 'table')]}
      titleOf={(key) => titles[key] ?? 'Any'}
      value={query[name] ?? ''}
      onChange={({ target }) => set(name, target.value)}
    />
  )
  return (
    <search className={styles.filters} aria-label="Filter the duels">
      <Field
        label="Opponent"
        placeholder="Anyone"
        maxLength={64}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {choice('result', 'Result', RESULTS)}
      {choice('kind', 'Kind', KINDS)}
    </search>
  )
}
