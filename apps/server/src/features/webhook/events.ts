import { markedName, seasonPath, tournamentPath } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'
import type { Series } from '@wandplay/rules/tournament'
import type { Needs } from '../../core/core.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { link, type Source } from './bulletin.ts'
import { bold } from './discord.ts'

const PAIRINGS_TOLD = 16
/** For this long after the end, a champion whom a correction or a recount names is news too. */
const CROWNED_MS = 30 * DAY_MS

/** `round` counts from 1. */
async function tellRound({ db, settings }: Needs<'db' | 'settings'>, id: string, round: number) {
  const [row] = await db.$queryRaw<{ name: string; series: Series[] }[]>`
    SELECT name, draw -> 'rounds' -> ${round - 1}::int AS series FROM "Tournament" WHERE id = ${id}`
  const pairs = (row?.series ?? []).flatMap(({ entrants: [one, other] }) =>
    one === null || other === null ? [] : [[one, other]],
  )
  if (!row || pairs.length === 0) return []
  const told = pairs.slice(0, PAIRINGS_TOLD)
  const entrants = await db.entrant.findMany({
    where: { tournamentId: id, seed: { in: told.flat() } },
    include: { player: true },
  })
  const nameOf = (seed: number) =>
    bold(markedName(entrants.find((entrant) => entrant.seed === seed)?.player) ?? '')
  const untold = pairs.length - told.length
  return [
    `Round ${round} of ${bold(row.name)} is paired.${link(settings, tournamentPath(id))}`,
    ...told.map((seeds) => `- ${seeds.map(nameOf).join(' vs ')}`),
    ...(untold > 0 ? [`- and ${counted(untold, 'more pairing')}`] : []),
  ]
}

/** Each tournament's latest round. */
export const pairings: Source = async (services, since) => {
  const from = new Date(Math.max(since, services.time.now() - DAY_MS))
  const held = await services.db.$queryRaw<{ id: string; round: number }[]>`
    SELECT id, json_array_length(draw -> 'rounds') AS round FROM "Tournament"
    WHERE listed AND (status = 'running' OR (status = 'over' AND "endedAt" >= ${from}))
    ORDER BY "createdAt", id`
  return held.map(({ id, round }) => ({
    key: `round:${id}:${round}`,
    write: () => tellRound(services, id, round),
  }))
}

export const champions: Source = async ({ db, settings, time }, since) => {
  const lately = { gte: new Date(Math.max(since, time.now() - CROWNED_MS)) }
  const named = { select: { id: true, name: true, bot: true } }
  const tournaments = await db.tournament.findMany({
    where: { listed: true, status: 'over', endedAt: lately },
    select: { id: true, name: true, winner: named },
    orderBy: { endedAt: 'asc' },
  })
  const seasons = await db.season.findMany({
    where: { closedAt: lately },
    select: {
      id: true,
      name: true,
      standings: { where: { trophy: 1 }, select: { player: named } },
    },
    orderBy: { endsAt: 'asc' },
  })
  return [
    ...tournaments.map((each) => ({ ...each, path: tournamentPath(each.id) })),
    ...seasons.map((each) => ({
      ...each,
      path: seasonPath(each.id),
      winner: each.standings[0]?.player,
    })),
  ].map(({ id, name, path, winner }) => ({
    key: `champion:${id}:${winner?.id}`,
    write: async () =>
      winner
        ? [
            `${bold(markedName(winner) ?? '')} is the champion of ${bold(name)}.${link(settings, path)}`,
          ]
        : [],
  }))
}
