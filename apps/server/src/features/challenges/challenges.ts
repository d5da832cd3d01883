import { isDeepStrictEqual } from 'node:util'
import type { MatchRequest, Player } from '@wandplay/protocol'
import { disciplineById } from '@wandplay/rules'
import { judgeSeat } from '@wandplay/rules/match'
import type { Needs } from '../../core/core.ts'
import { builtInPlayer } from '../../core/matches/built-ins.ts'
import { openSetup, type Terms } from '../../core/matches/charter.ts'
import { detailsOf } from '../../core/matches/details.ts'
import { unlessTaken } from '../../core/matches/leaving.ts'
import type { LiveMatch } from '../../core/matches/live-match.ts'
import { reseat, seatTermsOf } from '../../core/matches/repack.ts'
import type { SeatHolder } from '../../core/matches/seat-holders.ts'
import { blocked } from '../../core/players/blocks.ts'
import { accountNamed } from '../../core/players/names.ts'
import { publicPlayer } from '../../core/players/sessions.ts'
import type { Db } from '../../platform/database/database.ts'
import { invalid, Refusal } from '../../platform/runtime/refusal.ts'
import type { Settings } from '../../platform/runtime/settings.ts'
import { assertPostable, post } from './posting.ts'

function termsOf(request: MatchRequest, settings: Settings): Terms {
  const { opponent, listed = true, rated = false } = request
  const { perks = !rated || settings.WANDPLAY_RATED_PERKS } = request
  const discipline = disciplineById(request.discipline)
  const setup = openSetup(request)
  // Nobody is kept waiting in a duel with a bot.
  const usual = opponent && !request.bots ? 'none' : 'standard'
  const clock = request.clock ?? (setup.rules.byHeart ? 'quick' : usual)
  if (setup.rules.byHeart && clock !== 'quick') {
    throw invalid('clock: a duel by heart is played on the quick clock')
  }
  if (rated && opponent !== undefined) {
    throw invalid('opponent: a duel with a built-in opponent cannot be rated')
  }
  if (rated && clock === 'none') {
    throw invalid('clock: a rated duel needs a clock, or whoever was losing could just stop')
  }
  return { discipline, setup, clock, listed, perks, rated, origin: 'friendly' }
}

async function inviteeOf(
  { db, limits, hasBlocked }: Needs<'db' | 'limits' | 'hasBlocked'>,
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

/** Makes a match with its host in the first seat, and gives its id and whom it names. */
export async function hostMatch(
  services: Needs<
    'db' | 'outbox' | 'limits' | 'hasBlocked' | 'newMatches' | 'matches' | 'notices' | 'settings'
  >,
  host: Player,
  request: MatchRequest,
  hostAddress: string | undefined,
) {
  const { db, outbox, newMatches, matches, notices } = services
  const { opponent, invite, posted = false } = request
  const terms = termsOf(request, services.settings)
  if (invite && opponent) throw invalid('give an opponent or an invite, not both')
  if (posted) assertPostable(host, request, terms)
  const invited = invite ? await inviteeOf(services, host, invite, terms) : null
  const players = [host, ...otherSeats(request, terms)]

  const seated = players.filter((player) => player !== null)
  const holders = await newMatches.seatHolders(db, terms, seated)
  const bySeat = players.map((player) => (player && holders.shift()) ?? null)
  const draft = newMatches.draft(
    { terms, columns: { invitedId: invited?.id, hostAddress, posted } },
    bySeat,
  )
  const { id } = draft.row
  if (invited || posted || terms.rated) {
    await outbox.transaction(async (tx) => {
      await newMatches.store(tx, [draft])
      if (posted) await post(tx, services, id, host)
      if (invited) await notices.send(tx, [invited.id], { kind: 'challenged', match: id })
    })
  } else await newMatches.storeSoon(draft)
  const seats = draft.seats.map((seat, index) => ({ ...seat, player: players[index] }))
  await matches.add(draft.match, detailsOf({ ...draft.row, invited, seats, rematchUntil: null }))
  if (opponent) await matches.begin(id)
  return { id, invited }
}

const notInvited = (message: string) => new Refusal('match.not_invited', message)

/** A challenge may have waited for days, while its host played on. */
async function rerate(
  db: Db,
  live: LiveMatch,
  { seat: { playerId, rating, provisional } }: SeatHolder,
) {
  const shown = live.details.seats.find(({ player }) => player?.id === playerId)?.rating
  if (shown?.points === rating && shown?.provisional === provisional) return
  await db.seat.updateMany({ where: { matchId: live.id, playerId }, data: { rating, provisional } })
  await live.refreshDetails()
}

/** Gives the seat that the player got. */
export function takeSeat(
  { db, matches, newMatches, hasBlocked }: Needs<'db' | 'matches' | 'newMatches' | 'hasBlocked'>,
  id: string,
  player: Player,
  seat?: number,
) {
  return matches.use(id, async (live) => {
    const { invited } = live.details
    if (invited && invited.id !== player.id && !live.match.players.includes(player.id)) {
      throw notInvited(`This seat is kept for ${invited.name}. You can still watch.`)
    }
    const host = live.details.seats[0]?.player
    if (host && !live.match.players.includes(player.id) && (await hasBlocked(host, player))) {
      throw blocked('This seat is not open to you. You can still watch.')
    }
    // All the kits are read at once, so that a wand traded meanwhile is in only one of them.
    const seated = () =>
      'input' in judgeSeat(live.match, player.id, {}, seat)
        ? live.details.seats.flatMap((each) => each.player ?? [])
        : []
    const sitters = live.match.charter.discipline.kit ? await live.read(seated) : seated()
    const [holder, ...theirs] = await newMatches.seatHolders(db, seatTermsOf(live), [
      player,
      ...sitters,
    ])
    for (const [place, sitter] of sitters.entries()) {
      const now = theirs[place]
      const then = live.match.entrants?.[live.match.players.indexOf(sitter.id)]
      if (now && !isDeepStrictEqual(now.entrant.gear, then?.gear)) await reseat(live, sitter, now)
      else if (now) await rerate(db, live, now)
    }
    await live.submit(
      (match) => judgeSeat(match, player.id, holder?.entrant ?? {}, seat),
      holder && { ...holder, player },
    )
    return live.match.players.indexOf(player.id)
  })
}

export function declineChallenge({ matches }: Needs<'matches'>, id: string, player: Player) {
  return matches.use(id, async (live) => {
    if (live.details.invited?.id !== player.id) {
      throw notInvited('Only the one who was challenged can decline.')
    }
    await live.submit(unlessTaken('declined'))
  })
}
