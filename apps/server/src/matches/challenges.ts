import type { MatchRequest, Player } from '@wandplay/protocol'
import { disciplineById } from '@wandplay/rules'
import { type Judgement, judgeSeat, type Match } from '@wandplay/rules/match'
import { accountNamed } from '../accounts/names.ts'
import { blocked } from '../conduct/blocks.ts'
import type { Prisma } from '../generated/prisma/client.ts'
import { playerRoom, publicPlayer } from '../players/sessions.ts'
import { invalid, Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'
import { billingOfChallenge } from './billing.ts'
import { builtInPlayer } from './built-ins.ts'
import { openSetup, type Terms } from './charter.ts'
import { draftMatch } from './create.ts'
import { sittersOf } from './sitters.ts'

function termsOf(request: MatchRequest): Terms {
  const { opponent, listed = true, perks = true } = request
  const discipline = disciplineById(request.discipline)
  const setup = openSetup(request)
  // Nobody is kept waiting in a duel with a bot.
  const clock = request.clock ?? (opponent && !request.bots ? 'none' : 'standard')
  return { discipline, setup, clock, listed, perks, ladder: false }
}

async function inviteeOf(
  { db, limits, hasBlocked }: Services,
  host: Player,
  name: string,
  terms: Terms,
) {
  const { playerId, banned, player } = await accountNamed(db, name)
  if (playerId === host.id) throw invalid('invite: you cannot challenge yourself')
  if (banned) throw invalid('invite: that account is closed')
  if (terms.setup.duelists.length > 2) throw invalid('invite: share the link to fill several seats')
  await limits.spend('invitations', host.id)
  const [shunned, shunning] = await Promise.all([
    hasBlocked(player, host),
    hasBlocked(host, player),
  ])
  if (shunning) throw blocked(`You have blocked ${player.name}. Unblock them first.`)
  if (shunned) throw blocked(`${player.name} is not taking challenges from you.`)
  return publicPlayer(player)
}

/** Who is in each seat after the host's: the bot, or as yet nobody. */
function otherSeats({ discipline, opponent, bots }: MatchRequest, { setup }: Terms) {
  const seats = [...setup.duelists.keys()].slice(1)
  if (bots && opponent === undefined)
    throw invalid('bots: name the opponent that takes these seats')
  const stray = bots?.find((seat) => !seats.includes(seat))
  if (stray !== undefined)
    throw invalid(`bots: seat ${stray} is the host’s, or is not in this duel`)
  const bot = opponent === undefined ? null : builtInPlayer(discipline, opponent)
  return seats.map((seat) => ((bots ?? seats).includes(seat) ? bot : null))
}

export const OPEN_MATCHES_PER_ADDRESS = 500

/** What a new match counts against. Older ones do not count, or a school would fill up in a term. */
async function checkedAddress({ store, settings }: Services, address: string) {
  if (!settings.WANDPLAY_RATE_LIMITS) return undefined
  const open = await store.unfinishedFrom(address)
  if (open < OPEN_MATCHES_PER_ADDRESS) return address
  const message = `Your address has ${open} unfinished duels from today. Finish or resign some.`
  throw new Refusal(429, 'limit.matches', message)
}

/** Makes an unrated match with its host in the first seat, and gives its id. */
export async function hostMatch(
  services: Services,
  host: Player,
  request: MatchRequest,
  address: string,
) {
  const { db, store, hall, cluster, settings, time } = services
  const { opponent, invite } = request
  const terms = termsOf(request)
  if (invite && opponent) throw invalid('give an opponent or an invite, not both')
  const invited = invite ? await inviteeOf(services, host, invite, terms) : null
  const players = [host, ...otherSeats(request, terms)]
  const hostAddress = await checkedAddress(services, address)

  const seated = players.filter((player) => player !== null)
  const sitters = await sittersOf(db, settings, terms, seated, time.now())
  const bySeat = players.map((player) => (player && sitters.shift()) ?? null)
  const draft = draftMatch({ terms, invitedId: invited?.id, hostAddress }, bySeat, time.now())
  await store.create(draft)
  const { id } = draft.row
  hall.welcome(draft.match, billingOfChallenge(draft, players, invited))
  if (opponent) await hall.begin(id)
  if (invited) cluster.everywhere.to(playerRoom(invited.id)).emit('challenged', { match: id })
  return id
}

const notInvited = (message: string) => new Refusal(403, 'match.not_invited', message)

/** Gives the seat that the player got. */
export function takeSeat(
  { db, hall, settings, time, hasBlocked }: Services,
  id: string,
  player: Player,
  seat?: number,
) {
  return hall.visit(id, async (live) => {
    const { invited, perks } = live.billing
    if (invited && invited.id !== player.id && !live.match.players.includes(player.id)) {
      throw notInvited(`This seat is kept for ${invited.name}. You can still watch.`)
    }
    const host = live.billing.seats[0]?.player
    if (host && !live.match.players.includes(player.id) && (await hasBlocked(host, player))) {
      throw blocked('This seat is not open to you. You can still watch.')
    }
    const terms = { discipline: live.match.charter.discipline, perks }
    const [sitter] = await sittersOf(db, settings, terms, [player], time.now())
    await live.submit(
      (match) => judgeSeat(match, player.id, sitter?.entrant ?? {}, seat),
      sitter && { ...sitter, player },
    )
    return live.match.players.indexOf(player.id)
  })
}

const judgeCallingOff = ({ turn, result }: Match): Judgement =>
  turn || result ? { repeat: true } : { input: { type: 'abort', blame: [] } }

export function declineChallenge({ hall }: Services, id: string, player: Player) {
  return hall.visit(id, async (live) => {
    if (live.billing.invited?.id !== player.id) {
      throw notInvited('Only the one who was challenged can decline.')
    }
    await live.submit(judgeCallingOff)
  })
}

/** Calls off the waiting challenges that meet a condition. */
export async function callOffChallenges({ db, hall }: Services, which: Prisma.MatchWhereInput) {
  const open = await db.match.findMany({
    where: { ...which, status: 'open' },
    select: { id: true },
  })
  await hall.forEach(
    open.map(({ id }) => id),
    (id) => hall.end(id, judgeCallingOff),
  )
}
