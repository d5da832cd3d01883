/** Fetches one page of a long list, and one row more to learn whether another page follows. */
export async function pageOf<Row>(
  page: number,
  size: number,
  fetch: (range: { skip: number; take: number }) => Promise<Row[]>,
) {
  const rows = await fetch({ skip: (page - 1) * size, take: size + 1 })
  return { rows: rows.slice(0, size), more: rows.length > size }
}
