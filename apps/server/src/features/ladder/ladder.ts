import { LADDER_PAGE_SIZE, type Ladder, type LadderRow, type Player } from '@wandplay/protocol'
import { duelsIn, PLACING_DUELS } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import { accountNamed, nameHolds } from '../../core/players/names.ts'
import type { Prisma } from '../../generated/prisma/client.ts'
import { type Form, formOf } from './form.ts'
import { Rungs, rungOf } from './rungs.ts'

export function ladderRow(
  player: Omit<Player, 'kind'>,
  form: Form,
  position: number | null,
): LadderRow {
  const { wins, defeats, draws } = form.career
  return {
    id: player.id,
    name: player.name,
    bot: player.bot,
    look: player.look,
    ornaments: player.ornaments,
    position,
    placing: duelsIn(form.career) < PLACING_DUELS,
    rating: form.points,
    deviation: Math.round(form.glicko.deviation),
    provisional: form.provisional,
    wins,
    defeats,
    draws,
    rank: form.rank,
  }
}

interface LadderQuery {
  discipline: string
  bots: boolean
  page: number
  search?: string | undefined
  around?: string | undefined
}

interface Slice {
  page: number
  total: number
  where: Prisma.RatingWhereInput
  skip: number
}

export async function readLadder(
  services: Needs<'db' | 'settings' | 'time'>,
  query: LadderQuery,
): Promise<Ladder> {
  const { db, settings, time } = services
  const { discipline, bots: bot } = query
  const rungs = await Rungs.of(db, discipline, bot)
  const search = query.search?.trim()
  const { page, total, where, skip } = search
    ? await searched(services, query, search)
    : await paged(services, query, rungs)

  const ratings = await db.rating.findMany({
    where: { discipline, bot, ...where },
    orderBy: [{ rung: 'desc' }, { playerId: 'asc' }],
    skip,
    take: LADDER_PAGE_SIZE,
    include: { account: { select: { diploma: true, player: true } } },
  })
  const players = ratings.map((rating) => {
    const form = formOf(rating.account, rating, settings, time.now())
    return ladderRow(rating.account.player, form, rungs.above(rungOf(rating)) + 1)
  })
  const pages = Math.max(1, Math.ceil(total / LADDER_PAGE_SIZE))
  return { discipline, players, page, pages, total, reckoning: settings.WANDPLAY_RANK_RECORD }
}

async function searched({ db }: Needs<'db'>, query: LadderQuery, search: string): Promise<Slice> {
  const { discipline, bots: bot, page } = query
  const where = { rung: { not: null }, account: nameHolds(search) }
  const total = await db.rating.count({ where: { discipline, bot, ...where } })
  return { page, total, where, skip: (page - 1) * LADDER_PAGE_SIZE }
}

async function paged(services: Needs<'db'>, query: LadderQuery, rungs: Rungs): Promise<Slice> {
  const page = query.around ? await pageAround(services, query, query.around, rungs) : query.page
  const start = rungs.find((page - 1) * LADDER_PAGE_SIZE)
  const where = { rung: start ? { lte: start.rung } : { in: [] } }
  return { page, total: rungs.total, where, skip: start?.skip ?? 0 }
}

async function pageAround({ db }: Needs<'db'>, query: LadderQuery, name: string, rungs: Rungs) {
  const { discipline, bots: bot } = query
  const { playerId } = await accountNamed(db, name)
  const rung = (await db.rating.findFirst({ where: { playerId, discipline, bot } }))?.rung ?? null
  if (rung === null) return query.page
  const ahead = await db.rating.count({
    where: { discipline, bot, rung, playerId: { lt: playerId } },
  })
  return Math.floor((rungs.above(rung) + ahead) / LADDER_PAGE_SIZE) + 1
}
