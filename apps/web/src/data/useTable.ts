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

/** A table, kept current. */
export const useTable = (id: string) =>
  useCall(TABLE, { params: { id } }, { live: () => [`table:${id}`] })

/** Shows the table as an act left it. */
export const showTable = (table: Table) => show(TABLE, { params: { id: table.id } }, table)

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
