// Prints the SQL that the migrations lack to reach the schema, and fails if there is any.
// Prisma's own command needs a downloaded engine; its WebAssembly build does the same job.
import { readFileSync } from 'node:fs'
import { PGlite } from '@electric-sql/pglite'
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils'
import { PrismaPGlite } from 'pglite-prisma-adapter'
import { readMigrations } from '../apps/server/src/platform/database/migrations.ts'

async function loadSchemaEngine() {
  const home = import.meta.resolve('@prisma/schema-engine-wasm')
  const glue = await import(new URL('schema_engine_bg.js', home).href)
  const wasm = readFileSync(new URL('schema_engine_bg.wasm', home))
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': glue })
  const exports = instance.exports as { __wbindgen_start(): void }
  glue.__wbg_set_wasm(exports)
  exports.__wbindgen_start()
  return glue.SchemaEngine
}

const database = await PGlite.create()
for (const { sql } of readMigrations()) await database.exec(sql)

const schema = { path: 'schema.prisma', content: readFileSync('prisma/schema.prisma', 'utf8') }
const engine = await (await loadSchemaEngine()).new(
  { datamodels: [[schema.path, schema.content]] },
  () => {},
  bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database)),
)
const { stdout, exitCode } = await engine.diff({
  from: { tag: 'schemaDatasource', files: [schema], configDir: '.' },
  to: { tag: 'schemaDatamodel', files: [schema] },
  script: true,
  exitCode: true,
  filters: { externalTables: [], externalEnums: [] },
})
await database.close()

if (exitCode === 0) {
  console.error('The migrations match the schema.')
} else {
  console.error('The migrations lack this SQL. Save it as prisma/migrations/NAME/migration.sql.')
  console.log(stdout.trim())
  process.exitCode = 1
}
