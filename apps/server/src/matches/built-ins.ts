import { BOTS, type Bot, inputOf, type Library, type Strategy, viewOfBot } from '@wandplay/bots'
import type { Player } from '@wandplay/protocol'
import { quote } from '@wandplay/rules'
import { awaitedSeats, type Input, type Match } from '@wandplay/rules/match'
import type { Db } from '../database/database.ts'
import { freeDice } from '../dice.ts'
import { newSecret } from '../ids.ts'
import type { Log } from '../log.ts'
import { asRefusal, invalid } from '../refusal.ts'
import type { Pacer } from '../workers/pacer.ts'
import type { Workers } from '../workers/workers.ts'
import type { MatchStore } from './store.ts'
import { ponder } from './tasks.ts'

const playerIdOf = (bot: Bot) => `${bot.discipline}:${bot.id}`

const playerOf = (bot: Bot): Player => ({
  id: playerIdOf(bot),
  name: bot.name,
  kind: 'builtin',
  bot: false,
})

const BY_PLAYER_ID = new Map(BOTS.map((bot) => [playerIdOf(bot), bot]))

export const isBuiltIn = (player: string | null) => player !== null && BY_PLAYER_ID.has(player)

export const BUILT_IN_PLAYERS = [...BY_PLAYER_ID.keys()]

/** Whether one person has only built-in opponents for company. */
export const isAlone = (players: readonly (string | null)[]) =>
  players.filter((player) => !isBuiltIn(player)).length < 2

/** Bots sit in seats like anyone else, so each needs a player's row. */
export async function enrolBuiltIns(db: Db) {
  await db.player.createMany({ data: BOTS.map(playerOf), skipDuplicates: true })
}

export function builtInPlayer(discipline: string, opponent: string): Player {
  const bots = BOTS.filter((bot) => bot.discipline === discipline)
  const bot = bots.find(({ id }) => id === opponent.trim().toLowerCase())
  if (bot) return playerOf(bot)
  const known = bots.map(({ id }) => id).join(', ')
  throw invalid(`opponent: ${quote(opponent)} is not a built-in opponent; use one of ${known}`)
}

export const isBuiltInOf = (discipline: string, player: string) =>
  BY_PLAYER_ID.get(player)?.discipline === discipline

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

interface Sources {
  library: Library
  store: Pick<MatchStore, 'pastDuels'>
  log: Log
  workers: Workers
  pacer: Pacer
}

/** The bots of one match, with whatever they have studied for it. */
export class SeatedBots {
  private readonly studied = new Map<string, Strategy>()

  constructor(private readonly sources: Sources) {}

  mustStudy(match: Match) {
    const owing = owingBot(match)
    return owing?.bot.study !== undefined && !this.studied.has(owing.key)
  }

  /** Waits until the bot that owes a move is ready to make it. */
  async study(match: Match) {
    const owing = owingBot(match)
    if (!owing?.bot.study) return
    const { library, store, log } = this.sources
    const opponent = match.players.find((player) => !isBuiltIn(player))
    const pastDuels = async (count: number) =>
      opponent ? store.pastDuels(opponent, match.charter.discipline, count) : []
    const strategy = await owing.bot
      .study({ opening: match.opening, library, pastDuels })
      .catch((error) => {
        // The match is sound, so it is tried again and not set aside.
        throw asRefusal(error, log)
      })
    this.studied.set(owing.key, strategy)
  }

  /** The next thing that a bot owes, decided from its own view alone. */
  async input(match: Match): Promise<Input | null> {
    const owing = owingBot(match)
    if (!owing) return null
    const { seat, bot, key } = owing
    const { workers, pacer } = this.sources
    const strategy = this.studied.get(key) ?? bot
    const asker = ['bots', match.players.find((player) => !isBuiltIn(player)) ?? ''] as const
    const puzzle = strategy.puzzle?.(viewOfBot(match, seat))
    const pondered = puzzle
      ? await workers.compute(asker, ponder, { bot: BOTS.indexOf(bot), puzzle })
      : undefined
    return pacer.step(asker, () =>
      inputOf(match, seat, strategy, freeDice, newSecret(16), pondered),
    )
  }
}

function owingBot(match: Match) {
  const seat = awaitedBotSeat(match)
  const bot = seat !== undefined && BY_PLAYER_ID.get(match.players[seat] ?? '')
  // A game master can hand a seat from one bot to another.
  return bot ? { seat, bot, key: `${seat} ${bot.id}` } : null
}
