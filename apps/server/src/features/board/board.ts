import { isDeepStrictEqual } from 'node:util'
import type { Board, Player, Posting } from '@wandplay/protocol'
import { disciplineById } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import { PUBLIC_PLAYER, publicPlayer } from '../../core/players/sessions.ts'
import type { Rating } from '../../generated/prisma/client.ts'
import { ratingIn } from '../ladder/duelists.ts'
import { formOf } from '../ladder/form.ts'
import { standingSeeks } from '../queue/seeks.ts'

const LIST_SIZE = 100

type Services = Needs<'db' | 'online' | 'settings' | 'time'>

/** Through JSON, as a stored set-up has been. */
const usualSetup = (discipline: string) =>
  JSON.parse(JSON.stringify(disciplineById(discipline).setup.parse({})))

/** As of now. A seat keeps the rating that its player sat down with, which may be a week old. */
function shownRating(
  discipline: string,
  account: { diploma: string | null; ratings: Rating[] },
  { settings, time }: Services,
) {
  const stored = ratingIn(account, discipline)
  const { points, provisional } = formOf(account, stored, settings, time.now())
  return { points, provisional }
}

async function readPostings(services: Services): Promise<Posting[]> {
  const { db, online } = services
  const host = { ...PUBLIC_PLAYER, account: { select: { diploma: true, ratings: true } } }
  const rows = await db.match.findMany({
    where: { status: 'open', posted: true },
    select: {
      ...{ id: true, discipline: true, clock: true, rated: true, setup: true },
      seats: { where: { seat: 0 }, include: { player: { select: host } } },
    },
    orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
    take: LIST_SIZE,
  })
  const present = await online.among(
    db,
    rows.flatMap(({ seats }) => seats[0]?.playerId ?? []),
  )
  return rows.flatMap(({ seats: [seat], setup, ...terms }) => {
    if (!seat?.player) return []
    const { player } = seat
    return {
      ...terms,
      host: publicPlayer(player),
      rating: player.account && shownRating(terms.discipline, player.account, services),
      online: present.has(player.id),
      custom: !isDeepStrictEqual(setup, usualSetup(terms.discipline)),
    }
  })
}

async function readSeeks(services: Services) {
  const { db, time } = services
  const seeks = await db.seek.findMany({
    where: standingSeeks(time.now()),
    include: { account: { include: { ratings: true, player: true } } },
    orderBy: [{ since: 'asc' }, { id: 'asc' }],
    take: LIST_SIZE,
  })
  return seeks.map(({ id, discipline, account }) => {
    const { player } = account
    // In a small club a rating is as good as a name.
    const who =
      player.hidesPresence && !player.bot
        ? { player: null, rating: null }
        : { player: publicPlayer(player), rating: shownRating(discipline, account, services) }
    return { playerId: player.id, bot: player.bot, shown: { id, discipline, ...who } }
  })
}

export const readWholeBoard = async (services: Services) => ({
  postings: await readPostings(services),
  seeks: await readSeeks(services),
})

/** Leaves out what this viewer could not take, for a block or because only one of the two is a bot. */
export function boardFor(
  { postings, seeks }: Awaited<ReturnType<typeof readWholeBoard>>,
  viewer: Player | null,
  apart: readonly string[],
): Board {
  const isAlike = (bot: boolean) => bot === (viewer?.bot ?? false)
  return {
    challenges: postings.filter(
      ({ host, rated }) => !apart.includes(host.id) && (!rated || isAlike(host.bot)),
    ),
    seekers: seeks
      .filter(
        ({ playerId, bot }) => playerId !== viewer?.id && !apart.includes(playerId) && isAlike(bot),
      )
      .map(({ shown }) => shown),
  }
}
