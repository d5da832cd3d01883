import { BOTS, type Bot } from '@wandplay/bots'
import type { Player } from '@wandplay/protocol'
import { quote } from '@wandplay/rules'
import { awaitedSeats, type Match } from '@wandplay/rules/match'
import type { Db } from '../../platform/database/database.ts'
import { invalid } from '../../platform/runtime/refusal.ts'

const playerIdOf = (bot: Pick<Bot, 'discipline' | 'id'>) => `${bot.discipline}:${bot.id}`

export const playerOf = (bot: Pick<Bot, 'discipline' | 'id' | 'name' | 'look'>): Player => ({
  id: playerIdOf(bot),
  name: bot.name,
  kind: 'builtin',
  bot: false,
  look: bot.look,
  ornaments: [],
})

export const BY_PLAYER_ID = new Map(BOTS.map((bot) => [playerIdOf(bot), bot]))

export const isBuiltIn = (player: string | null) => player !== null && BY_PLAYER_ID.has(player)

export const BUILT_IN_PLAYERS = [...BY_PLAYER_ID.keys()]

/** Whether one person has only built-in opponents for company. */
export const isAlone = (players: readonly (string | null)[]) =>
  players.filter((player) => !isBuiltIn(player)).length < 2

/** Bots sit in seats like anyone else, so each needs a player's row. */
export async function enrolBuiltIns(db: Db) {
  await db.$executeRaw`
    INSERT INTO "Player" (id, name, kind, look)
    SELECT id, name, 'builtin', look
    FROM jsonb_to_recordset(${JSON.stringify(BOTS.map(playerOf))}::jsonb) AS bot (id text, name text, look jsonb)
    ON CONFLICT (id) DO UPDATE SET look = EXCLUDED.look`
}

/** Those that a host or a game master may seat. */
export const offeredBots = (discipline: string) =>
  BOTS.filter((bot) => bot.discipline === discipline && !bot.reserved)

export function builtInPlayer(discipline: string, opponent: string): Player {
  const bots = offeredBots(discipline)
  const bot = bots.find(({ id }) => id === opponent.trim().toLowerCase())
  if (bot) return playerOf(bot)
  const known = bots.map(({ id }) => id).join(', ')
  throw invalid(`opponent: ${quote(opponent)} is not a built-in opponent; use one of ${known}`)
}

export const isBuiltInOf = (discipline: string, player: string) =>
  offeredBots(discipline).some((bot) => playerIdOf(bot) === player)

export const awaitedBotSeat = (match: Match) =>
  match.turn?.paused || !match.players.some(isBuiltIn)
    ? undefined
    : awaitedSeats(match).find((seat) => isBuiltIn(match.players[seat] ?? null))

/** Whether every person is out of a duel that goes on. A game master never is. */
export const isLeftToBots = ({ charter, turn, players }: Match) =>
  turn !== null &&
  !charter.referee &&
  charter.discipline
    .lockOrder(turn.bout.state)
    .every((group) => group.every((seat) => isBuiltIn(players[seat] ?? null)))
