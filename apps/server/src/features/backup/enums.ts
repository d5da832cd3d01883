import pg, { type ClientBase } from 'pg'
import type { Enum, Table } from './catalogue.ts'

const quoted = pg.escapeIdentifier

/**
 * Makes each enum anew, with all its values at once. Before version 17, PostgreSQL refuses a value
 * that a migration has added in the same transaction, and a restore is one transaction.
 */
export async function remakeEnums(client: ClientBase, enums: Enum[], tables: Table[]) {
  for (const { name, type, values } of enums) {
    const retypings = tables.flatMap((table) =>
      table.columns
        .filter((column) => [type, `${type}[]`].includes(column.type))
        .map((column) => {
          const alter = `ALTER ${quoted(column.name)}`
          return `ALTER TABLE ${quoted(table.name)} ${alter} DROP DEFAULT,
            ${alter} TYPE ${column.type} USING ${quoted(column.name)}::text::${column.type},
            ${alter} SET DEFAULT ${column.default ?? 'NULL'};`
        }),
    )
    await client.query(`
      ALTER TYPE ${type} RENAME TO ${quoted(`${name} (old)`)};
      CREATE TYPE ${type} AS ENUM (${values.map(pg.escapeLiteral)});
      ${retypings.join('')}
      DROP TYPE ${quoted(`${name} (old)`)}`)
  }
}
