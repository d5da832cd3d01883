// A backup is gzipped JSON lines: a header, each table and then its rows, the sequences, an end.
import * as z from 'zod'
import { CommandError } from '../../platform/runtime/command-error.ts'

export const BACKUP_FORMAT = 1

/** Values are in PostgreSQL's text form, and these settings make that the same on every server. */
export const TEXT_FORM = `
  SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO'; SET LOCAL IntervalStyle = 'postgres';
  SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = 'hex'`

const anyHeader = z.object({ wandplay: z.literal('backup'), format: z.int() })
const headerSchema = anyHeader.extend({
  takenAt: z.string(),
  newest: z.string().nullish(),
  migrations: z.array(z.string()),
})

const lineSchema = z.union([
  z.array(z.string().nullable()),
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sequence: z.string(), value: z.string() }),
  z.object({ end: z.literal(true), rows: z.int() }),
])

export type Header = z.infer<typeof headerSchema>
export type Line = z.infer<typeof lineSchema>
export type Row = Extract<Line, unknown[]>

export const lineOf = (line: Header | Line) => `${JSON.stringify(line)}\n`

/** Far above the longest match's row. It keeps some other file from filling the memory. */
const MAX_LINE = 64 * 1024 * 1024

/** Far above a table's columns. Parsed, each comma or bracket can cost a hundred bytes. */
const MAX_PARTS = 10_000

function parseLine(line: string) {
  let parts = 0
  for (let at = 0, inText = false; at < line.length; at++) {
    const mark = line.charAt(at)
    if (mark === '\\') at++
    else if (mark === '"') inText = !inText
    else if (!inText && '[{,'.includes(mark) && ++parts > MAX_PARTS) throw new Error('not a row')
  }
  return JSON.parse(line)
}

async function* valuesOf(text: AsyncIterable<string>): AsyncGenerator<unknown> {
  let rest = ''
  for await (const chunk of text) {
    const lines = chunk.split('\n')
    lines[0] = rest + lines[0]
    rest = lines.pop() ?? ''
    if (rest.length > MAX_LINE) throw new Error('a line is too long')
    for (const line of lines) yield parseLine(line)
  }
}

/** Reads the header now, and the rest on demand. That ends in an error unless the file is whole. */
export async function readBackup(text: AsyncIterable<string>, name: string) {
  const values = valuesOf(text)
  const { value: first } = await values.next().catch(() => ({ value: null }))
  const { format = 0 } = anyHeader.safeParse(first).data ?? {}
  if (format > BACKUP_FORMAT) {
    throw new CommandError(
      `${name} was written by a newer Wandplay (format ${format}); upgrade to open it`,
    )
  }
  const header = headerSchema.safeParse(first).data
  if (!header) {
    throw new CommandError(`${name} is not a whole Wandplay backup, gzipped as it was written`)
  }

  async function* body() {
    let rows = 0
    let width = -1
    let whole = false
    try {
      for await (const value of values) {
        const line = lineSchema.parse(value)
        if ('table' in line) width = line.columns.length
        if (Array.isArray(line) && line.length !== width) throw new Error('not this table’s row')
        if (Array.isArray(line)) rows++
        whole = 'end' in line && line.rows === rows
        yield line
      }
    } catch {
      whole = false
    }
    if (!whole) throw new CommandError(`${name} is damaged or cut short; nothing was restored`)
  }
  return { header, body: body() }
}

export type Backup = Awaited<ReturnType<typeof readBackup>>
