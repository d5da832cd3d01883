import { pipeline } from 'node:stream'
import { RANK_TITLES } from '@wandplay/rules'
import { stringify } from 'csv-stringify'
import type { Needs } from '../../core/core.ts'
import type { Asker } from '../../platform/workers/fair-queue.ts'
import { formOf } from './form.ts'
import { ladderRow } from './ladder.ts'
import { ratingOn } from './rungs.ts'
import { asText } from './spreadsheet-text.ts'

export const CSV_PAGE_SIZE = 100

const COLUMNS = 'name position rating deviation provisional rank wins defeats draws'.split(' ')

async function* rowsOf(
  { db, settings, time, pacer }: Needs<'db' | 'settings' | 'time' | 'pacer'>,
  asker: Asker,
  discipline: string,
  bots: boolean,
) {
  // The order is read at one moment, or a duel that ended between two pages could drop a player.
  const [order] = await pacer.step(
    asker,
    () => db.$queryRaw<{ places: [playerId: string, rung: number][] | null }[]>`
    SELECT json_agg(json_build_array("playerId", rung) ORDER BY rung DESC, "playerId") AS places
    FROM "Rating" WHERE discipline = ${discipline} AND bot = ${bots} AND rung IS NOT NULL`,
  )
  const places = order?.places ?? []
  let position = 0
  for (let start = 0; start < places.length; start += CSV_PAGE_SIZE) {
    const page = places.slice(start, start + CSV_PAGE_SIZE)
    const ratings = await pacer.step(asker, () =>
      db.rating.findMany({
        where: { discipline, playerId: { in: page.map(([playerId]) => playerId) } },
        include: { account: { select: { diploma: true, player: true } } },
      }),
    )
    const byPlayer = new Map(ratings.map((rating) => [rating.playerId, rating]))
    for (const [index, [playerId, rung]] of page.entries()) {
      if (rung !== places[start + index - 1]?.[1]) position = start + index + 1
      const stored = byPlayer.get(playerId)
      if (!stored) continue
      const form = formOf(stored.account, stored, settings, time.now())
      const row = ladderRow(stored.account.player, form, position)
      yield { ...row, name: asText(row.name), rating: ratingOn(rung), rank: RANK_TITLES[row.rank] }
    }
  }
}

/** The whole ladder, read a page at a time as it is downloaded. */
export function ladderCsv(
  services: Needs<'db' | 'settings' | 'time' | 'pacer'>,
  asker: Asker,
  discipline: string,
  bots: boolean,
) {
  const csv = stringify({
    // Excel reads UTF-8 only after a byte order mark.
    bom: true,
    header: true,
    columns: COLUMNS,
    record_delimiter: 'windows',
    cast: { boolean: String },
  })
  // A failure destroys the stream, and with it the download.
  return pipeline(rowsOf(services, asker, discipline, bots), csv, () => {})
}
