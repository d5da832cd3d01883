import type {
  Character,
  Given,
  Handbook,
  TABLE_ACTS,
  Table,
  TableActName,
} from '@wandplay/protocol'
import { server } from './server.ts'
import { show, useCall } from './useCall.ts'

const TABLE = 'GET /api/tables/:id'

/** What a renewed link carries, without which a newcomer is not let in. */
export const linkKey = () => new URLSearchParams(location.search).get('key') ?? undefined

const inputFor = (id: string) => ({ params: { id }, query: { key: linkKey() } })

/** A table, kept current. */
export const useTable = (id: string) =>
  useCall(TABLE, inputFor(id), { live: () => [`table:${id}`] })

/** Shows the table as an act left it. */
export const showTable = (table: Table) => show(TABLE, inputFor(table.id), table)

export const readTable = (id: string) => server.call(TABLE, inputFor(id))

export const perform = <Name extends TableActName>(
  { id }: { id: string },
  name: Name,
  body: Given<(typeof TABLE_ACTS)[Name]>,
) =>
  server
    .call<`POST /api/tables/:id/${TableActName}`>(`POST /api/tables/:id/${name}`, {
      params: { id },
      body,
    })
    .then(showTable)

/** One discipline's part of the handbook. */
export type Chapter = Handbook['disciplines'][number]

export const useHandbook = () =>
  useCall('GET /api/handbook', {}, { revalidateIfStale: false, revalidateOnFocus: false })

export const encounterUnderWay = ({ encounters }: Table) => encounters.find(({ result }) => !result)

export const isFighting = (table: Table, { id }: Character) =>
  encounterUnderWay(table)?.characters.includes(id) ?? false
