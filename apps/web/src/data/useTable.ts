import type { WandplayError } from '@wandplay/client'
import type { Character, Handbook, Table, TableAct, TableActName } from '@wandplay/protocol'
import { useEffect, useState } from 'react'
import useSWR, { mutate } from 'swr'
import useSWRImmutable from 'swr/immutable'
import { server, WHILE_RETRYABLE } from './server.ts'

/** The server tells only members of a change, so a visitor has to look. */
const VISITOR_REFRESH_MS = 5000

const keyOf = (id: string) => ['table', id]

/** A table, kept current. */
export function useTable(id: string) {
  // A number, since SWR never asks a function again once it has answered 0.
  const [refreshInterval, setRefreshInterval] = useState(0)
  const reading = useSWR<Table, WandplayError>(keyOf(id), () => server.tables.read(id), {
    ...WHILE_RETRYABLE,
    refreshInterval,
    dedupingInterval: 0,
  })
  const role = reading.data?.role
  const member = role !== undefined && role !== 'visitor'
  useEffect(() => setRefreshInterval(role === 'visitor' ? VISITOR_REFRESH_MS : 0), [role])
  useEffect(() => {
    if (!member) return
    const refresh = () => void mutate(keyOf(id))
    const hear = ({ table }: { table: string }) => table === id && refresh()
    server.socket.on('table', hear).on('connect', refresh).on('disconnect', refresh)
    server.open()
    return () =>
      void server.socket.off('table', hear).off('connect', refresh).off('disconnect', refresh)
  }, [id, member])
  return reading
}

/** Shows the table as an act left it. */
export const showTable = (table: Table) => mutate(keyOf(table.id), table)

export const perform = <Name extends TableActName>(
  { id }: { id: string },
  name: Name,
  act: Partial<TableAct<Name>>,
) => server.tables.act(id, name, act).then(showTable)

/** One discipline's part of the handbook. */
export type Chapter = Handbook['disciplines'][number]

export const useHandbook = () =>
  useSWRImmutable<Chapter[], WandplayError>('handbook', () =>
    server.tables.handbook().then(({ disciplines }) => disciplines),
  )

export const encounterUnderWay = ({ encounters }: Table) => encounters.find(({ result }) => !result)

export const isFighting = (table: Table, { id }: Character) =>
  encounterUnderWay(table)?.characters.includes(id) ?? false
