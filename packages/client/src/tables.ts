import type { Handbook, Table, TableAct, TableActName, TableList } from '@wandplay/protocol'
import type { Connection } from './connection.ts'

const tableUrl = (id: string) => `/api/tables/${encodeURIComponent(id)}`

/** Game masters' tables. The socket's `table` event tells members when to read one again. */
export function tableCalls(connection: Connection) {
  return {
    open: (name: string) => connection.request<Table>('POST', '/api/tables', { name }),
    mine: () => connection.request<TableList>('GET', '/api/tables'),
    read: (id: string) => connection.request<Table>('GET', tableUrl(id)),
    delete: (id: string) => connection.request<{ ok: true }>('DELETE', tableUrl(id)),
    handbook: () => connection.request<Handbook>('GET', '/api/handbook'),
    act: <Name extends TableActName>(id: string, name: Name, act: Partial<TableAct<Name>>) =>
      connection.request<Table>('POST', `${tableUrl(id)}/${name}`, act),
    /** Adds the characters in a file's text, or none of them. */
    import: (id: string, file: string) =>
      connection.request<Table>('POST', `${tableUrl(id)}/characters`, { file }),
  }
}
