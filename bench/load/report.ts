/** Rows by their title. */
export type Table = Record<string, Record<string, number | string>>

export const progress = (message: string) => console.error(`${message}…`)

export function percentiles(waits: number[]) {
  const sorted = waits.toSorted((one, other) => one - other)
  const at = (share: number) => sorted[Math.floor(share * sorted.length)] ?? Number.NaN
  return { 'p50 ms': at(0.5), 'p99 ms': at(0.99) }
}

export const atMost = (limit: number, value: number) =>
  `≤ ${rounded(limit)}: ${value <= limit ? 'met' : 'missed'}`

const rounded = (value: number) =>
  Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3))

export function print(title: string, table: Table) {
  const tidy = (row: Table[string]) =>
    Object.fromEntries(
      Object.entries(row).map(([key, cell]) => [
        key,
        typeof cell === 'number' ? rounded(cell) : cell,
      ]),
    )
  console.log(`\n${title}`)
  console.table(Object.fromEntries(Object.entries(table).map(([name, row]) => [name, tidy(row)])))
}
