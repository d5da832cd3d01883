import { mostEntrants } from '@wandplay/rules/tournament'
import { accountRequired } from '../../platform/runtime/refusal.ts'
import { assertUnfinished, type Occasion, refused } from './occasion.ts'
import { ratingsOf } from './start.ts'
import { save } from './stored.ts'

/** Signs up, comes back, or enters a Swiss late. */
export async function join({ tx, tournament, player }: Occasion) {
  const { id, format, draw, entrants } = tournament
  assertUnfinished(tournament)
  if (player.bot && !tournament.admitsBots) throw refused('This tournament does not admit bots.')
  if (tournament.rated && player.kind !== 'account') {
    throw accountRequired('A rated tournament is for accounts, not guests.')
  }
  const entry = { tournamentId: id, playerId: player.id }
  const entrant = await tx.entrant.findFirst({ where: entry })
  if (entrant?.left === null) return
  if (entrant?.left === 'removed')
    throw refused('The organiser has removed you from this tournament.')
  if (entrant && format !== 'knockout') {
    return tx.entrant.update({ where: { id: entrant.id }, data: { left: null } })
  }
  if (draw && format !== 'swiss') throw refused('This tournament has begun. You can still watch.')
  if (draw && draw.rounds.length === draw.roundCount) {
    throw refused('This tournament’s last round has begun. You can still watch.')
  }
  if (entrants.length >= mostEntrants(format)) {
    throw refused(`This tournament is full, with ${mostEntrants(format)} entrants.`)
  }
  if (!draw) return tx.entrant.create({ data: entry })

  const rating = (await ratingsOf(tx, tournament, [player.id])).get(player.id) ?? null
  await tx.entrant.create({ data: { ...entry, seed: draw.size, rating } })
  return save(tx, tournament, { draw: { ...draw, size: draw.size + 1 } })
}

/** Before the start, an entrant just comes off the list. After it, their results stay. */
export async function depart(
  { tx, services, tournament }: Occasion,
  playerId: string,
  left: 'withdrew' | 'removed',
) {
  assertUnfinished(tournament)
  const entrant = tournament.entrants.find((each) => each.playerId === playerId)
  if (!entrant || entrant.left === 'removed') return
  const where = { id: entrant.id }
  if (tournament.status === 'open' && left === 'withdrew') await tx.entrant.delete({ where })
  else await tx.entrant.update({ where, data: { left } })
  if (left === 'removed')
    await services.notices.send(tx, [playerId], { kind: 'removed', tournament: tournament.id })
}
