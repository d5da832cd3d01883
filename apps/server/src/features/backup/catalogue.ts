import type { ClientBase } from 'pg'
import type { Migration } from '../../platform/database/migrations.ts'

/** Their rows mean nothing once the servers that wrote them have stopped. */
const TRANSIENT = ['Holding', 'Node', 'RateCount', 'Seek', 'socket_io_attachments']

export interface Table {
  name: string
  columns: { name: string; type: string; default: string | null }[]
  sequences: string[]
  foreignKeys: { name: string; definition: string }[]
}

export interface Enum {
  name: string
  /** As a column's type names it. */
  type: string
  values: string[]
}

const TABLES = `
  SELECT relname AS name,
    (SELECT json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod),
       'default', pg_get_expr(adbin, adrelid)) ORDER BY attnum)
     FROM pg_attribute LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
     WHERE attrelid = t.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '') AS columns,
    (SELECT coalesce(json_agg(s.relname), '[]') FROM pg_depend JOIN pg_class s ON s.oid = objid
     WHERE classid = 'pg_class'::regclass AND refobjid = t.oid AND s.relkind = 'S') AS sequences,
    (SELECT coalesce(json_agg(
       json_build_object('name', conname, 'definition', pg_get_constraintdef(oid))), '[]')
     FROM pg_constraint WHERE conrelid = t.oid AND contype = 'f') AS "foreignKeys"
  FROM pg_class t WHERE relkind = 'r' AND pg_table_is_visible(oid) ORDER BY relname`

const ENUMS = `
  SELECT typname AS name, format_type(oid, NULL) AS type,
    (SELECT json_agg(enumlabel ORDER BY enumsortorder) FROM pg_enum WHERE enumtypid = t.oid) AS values
  FROM pg_type t WHERE typtype = 'e' AND pg_type_is_visible(oid)`

/** What these migrations have made. Anything else in the database is somebody else's. */
export async function readCatalogue(client: ClientBase, migrations: Migration[]) {
  const making = /(?:CREATE (?:UNLOGGED )?TABLE(?: IF NOT EXISTS)?|CREATE TYPE|RENAME TO) "?(\w+)/g
  const made = migrations.flatMap(({ sql }) => [...sql.matchAll(making)].map(([, name]) => name))
  const ours = ({ name }: { name: string }) => made.includes(name)
  const tables = (await client.query<Table>(TABLES)).rows.filter(ours)
  const enums = (await client.query<Enum>(ENUMS)).rows.filter(ours)
  return { tables, enums, lasting: tables.filter(({ name }) => !TRANSIENT.includes(name)) }
}
