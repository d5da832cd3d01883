import { markedName, matchPath, seasonPath, tournamentPath } from '@wandplay/protocol'
import {
  counted,
  describeResult,
  disciplineById,
  partiesOf,
  RANK_TITLES,
  type Result,
  toldApart,
} from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import { accountNamed } from '../../core/players/names.ts'
import type { Db } from '../../platform/database/database.ts'
import { formOf } from '../ladder/form.ts'
import { readSeason } from '../seasons/view.ts'
import { readBoard } from '../series/boards.ts'
import { ON_THE_LIST } from '../tournaments/stored.ts'

/** What a link says of itself in a chat. It is made for nobody, so it holds only what anyone may see. */
export interface Preview {
  title: string
  description: string
  path?: string
  /** Whoever has the link may look, but a search engine should not hand it out. */
  unlisted?: boolean
}

export const PUZZLE_PREVIEW: Preview = {
  title: 'Today’s puzzle',
  description: 'One position from a wizard duel, and one right move. Can you find it?',
}

/** Reads the match's row and never its log, where the secrets are. */
export async function previewMatch(
  { store }: Needs<'store'>,
  id: string,
  as: 'duel' | 'replay',
): Promise<Preview> {
  const { row, details } = await store.describeOne(id)
  const { seats, invited, stakes, tournament, listed, table } = details
  const game = disciplineById(row.discipline).title
  const names = toldApart(
    seats.map(({ character, player }) => character ?? markedName(player) ?? 'Open seat'),
  )
  const link = { path: as === 'duel' ? matchPath(id) : `/replay/${id}`, unlisted: !listed }
  const open = seats.filter(({ player }) => !player).length

  if (row.status === 'open') {
    const call = invited
      ? 'The seat is kept for them.'
      : stakes.rated
        ? 'Sign in to take the seat.'
        : 'Take a seat: you need no account.'
    return {
      ...link,
      title: `${names[0]} challenges ${markedName(invited) ?? 'you'} to a ${stakes.rated ? 'rated ' : ''}duel`,
      description: `${game}${seats.length > 2 ? `, with ${counted(open, 'seat')} open` : ''}. ${call}`,
    }
  }
  if (open > 0 && !table) {
    return { ...link, title: 'A challenge, called off', description: `${game}. Nobody dueled.` }
  }

  const sides = seats.map(({ side }) => side)
  const playbill = partiesOf(names, sides).join(' vs ')
  const occasion =
    game + (stakes.rated ? ', rated' : '') + (tournament ? `, in ${tournament.name}` : '')
  if (row.status === 'playing') {
    return { ...link, title: playbill, description: `${occasion}. Watch it live.` }
  }
  const result = { winner: row.winner, by: row.endedBy } as Result
  return {
    ...link,
    title: as === 'replay' ? `Replay: ${playbill}` : playbill,
    description: `${occasion}, ${counted(row.roundsPlayed ?? 0, 'round')}. ${describeResult(result, names, sides)}`,
  }
}

export async function previewProfile(
  { db, settings, time }: Needs<'db' | 'settings' | 'time'>,
  name: string,
  discipline: string,
): Promise<Preview> {
  const game = disciplineById(discipline).title
  const account = await accountNamed(db, name)
  const stored = await db.rating.findFirst({ where: { playerId: account.playerId, discipline } })
  const { rank, points, provisional, career } = formOf(
    account,
    stored ?? undefined,
    settings,
    time.now(),
  )
  const { wins, defeats, draws } = career
  const rating = `rated ${points}${provisional ? ' (provisional)' : ''}`
  const record = `${counted(wins, 'win')}, ${counted(defeats, 'defeat')} and ${counted(draws, 'draw')}`
  const standing = stored ? `${RANK_TITLES[rank]}, ${rating}, with ${record}` : 'no rated duels yet'
  return {
    title: `${markedName(account.player)}, duelist`,
    description: account.banned ? 'This account has been banned.' : `${game}: ${standing}.`,
  }
}

export async function previewSeason(parts: Needs<'db' | 'time'>, id: string): Promise<Preview> {
  const { name, discipline, status, champion, standings, total } = await readSeason(parts, id)
  const [first] = standings
  const news = {
    coming: 'It has yet to begin.',
    running: `${first?.position ? `${first.name} leads. ` : ''}Every rated duel counts, and anyone can join in.`,
    over: champion ? `Won by ${champion.name}.` : 'It is over.',
  }[status]
  const field = total > 0 ? `, with ${counted(total, 'duelist')}` : ''
  return {
    title: name,
    description: `${disciplineById(discipline).title}: a season${field}. ${news}`,
    path: seasonPath(id),
  }
}

export async function previewTournament(db: Db, id: string): Promise<Preview> {
  const named = { select: { name: true, bot: true } }
  const row = await db.tournament.findUniqueOrThrow({
    where: { id },
    omit: { draw: true },
    include: { organiser: named, winner: named },
  })
  const entrants = await db.entrant.count({ where: { tournamentId: id, ...ON_THE_LIST } })
  const news = {
    open: 'Sign-up is open.',
    running: 'Follow it live.',
    over: row.winner ? `Won by ${markedName(row.winner)}.` : 'It is over.',
    cancelled: 'It was called off.',
  }[row.status]
  const kind = { knockout: 'knockout tournament', swiss: 'Swiss tournament', league: 'league' }[
    row.format
  ]
  return {
    title: row.name,
    description: `${disciplineById(row.discipline).title}: a ${row.rated ? 'rated ' : ''}${kind} run by ${markedName(row.organiser)}, with ${counted(entrants, 'entrant')}. ${news}`,
    path: tournamentPath(id),
    unlisted: !row.listed,
  }
}

/** One series, or with no place, the top board. */
export async function previewSeries(
  db: Db,
  id: string,
  place?: [round: number, board: number],
): Promise<Preview> {
  const { title, description, unlisted = true } = await previewTournament(db, id)
  if (!place) return { title: `Top board: ${title}`, description, unlisted }
  const { one, other } = await readBoard(db, id, ...place)
  const nameOf = async ({ playerId }: typeof one) =>
    markedName(await db.player.findUnique({ where: { id: playerId } }))
  return {
    title: `${await nameOf(one)} vs ${await nameOf(other)}: ${title}`,
    description,
    unlisted,
  }
}
