import { BOTS, type Bot, inputOf } from '@wandplay/bots'
import { quote } from '@wandplay/rules'
import { awaitedSeats, type Input, type Match } from '@wandplay/rules/match'
import type { Db } from '../database/database.ts'
import { freeDice } from '../dice.ts'
import { newSecret } from '../ids.ts'
import { invalid } from '../refusal.ts'

const playerIdOf = (bot: Bot) => `${bot.discipline}:${bot.id}`

const BY_PLAYER_ID = new Map(BOTS.map((bot) => [playerIdOf(bot), bot]))

export const isBot = (player: string | null) => player !== null && BY_PLAYER_ID.has(player)

/** Bots sit in seats like anyone else, so each needs a player's row. */
export async function enrolBots(db: Db) {
  const data = BOTS.map((bot) => ({
    id: playerIdOf(bot),
    name: bot.name,
    kind: 'builtin' as const,
  }))
  await db.player.createMany({ data, skipDuplicates: true })
}

export function botPlayerId(discipline: string, opponent: string): string {
  const bots = BOTS.filter((bot) => bot.discipline === discipline)
  const bot = bots.find(({ id }) => id === opponent.trim().toLowerCase())
  if (bot) return playerIdOf(bot)
  const known = bots.map(({ id }) => id).join(', ')
  throw invalid(`opponent: ${quote(opponent)} is not a built-in opponent; use one of ${known}`)
}

export const isBotOf = (discipline: string, player: string) =>
  BY_PLAYER_ID.get(player)?.discipline === discipline

export const awaitedBotSeat = (match: Match) =>
  match.turn?.paused
    ? undefined
    : awaitedSeats(match).find((seat) => isBot(match.players[seat] ?? null))

/** The next thing that a bot in this match owes, decided from its own view alone. */
export function botInput(match: Match): Input | null {
  const seat = awaitedBotSeat(match)
  const bot = seat !== undefined && BY_PLAYER_ID.get(match.players[seat] ?? '')
  return bot ? inputOf(match, seat, bot, freeDice, newSecret(16)) : null
}
