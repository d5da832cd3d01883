import { type LadderRow, seasonPath } from '@wandplay/protocol'
import { DISCIPLINES, FLAGSHIP } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import type { Season } from '../../generated/prisma/client.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { readLadder } from '../ladder/ladder.ts'
import { readTable } from '../seasons/table.ts'
import { inGame, link, type Source } from './bulletin.ts'
import { bold } from './discord.ts'

const WEEK_MS = 7 * DAY_MS
/** A Monday at noon, UTC. */
const LADDER_WEEKS_BEGIN = Date.UTC(1970, 0, 5, 12)
const TOLD = 10

type Line = Pick<LadderRow, 'name' | 'position' | 'rating' | 'wins' | 'defeats' | 'draws'>

/** Not as a numbered list, which Discord would number anew. */
function tellLine({ name, position, rating, wins, defeats, draws }: Line) {
  const record = [wins, defeats, ...(draws ? [draws] : [])].join('–')
  return `- ${position ? `No. ${position}` : 'Placing'}: ${bold(name)}, ${rating} (${record})`
}

async function tellSeason(
  { db, settings }: Needs<'db' | 'settings'>,
  season: Season,
  week: number,
) {
  const { standings } = await readTable(db, season, { skip: 0, take: TOLD })
  if (standings.length === 0) return []
  const heading = `${bold(season.name)}, after week ${week}:${link(settings, seasonPath(season.id))}`
  return [heading, ...standings.map(tellLine)]
}

/** A ladder on which nobody has moved for a week is no news. */
async function tellLadder(services: Needs<'db' | 'settings' | 'time'>, discipline: string) {
  const { db, settings, time } = services
  const playedAt = { gt: new Date(time.now() - WEEK_MS) }
  if (!(await db.rating.findFirst({ where: { discipline, bot: false, playedAt } }))) return []
  const { players } = await readLadder(services, { discipline, bots: false, page: 1 })
  const lines = players
    .slice(0, TOLD)
    .map((row) => tellLine({ ...row, position: row.placing ? null : row.position }))
  const path = discipline === FLAGSHIP.id ? '/ladder' : `/ladder/${discipline}`
  return lines.length
    ? [`This week’s ladder${inGame(discipline)}:${link(settings, path)}`, ...lines]
    : []
}

/** Each discipline's season after each of its weeks, or with no season its ladder, on Mondays. */
export const standings: Source = async (services, since) => {
  const now = services.time.now()
  const running = await services.db.season.findMany({
    where: { closedAt: null, startsAt: { lte: new Date(now) } },
  })
  return DISCIPLINES.flatMap(({ id }) => {
    const season = running.find(({ discipline }) => discipline === id)
    const begin = season ? Number(season.startsAt) : LADDER_WEEKS_BEGIN
    const week = Math.floor((now - begin) / WEEK_MS)
    const due = begin + week * WEEK_MS
    if (week === 0 || due < since || (season && now >= Number(season.endsAt))) return []
    return {
      key: `week:${season?.id ?? id}:${week}`,
      write: () => (season ? tellSeason(services, season, week) : tellLadder(services, id)),
    }
  })
}
