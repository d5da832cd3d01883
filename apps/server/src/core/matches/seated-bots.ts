import { BOTS, inputOf, type Library, type Strategy, viewOfBot } from '@wandplay/bots'
import type { Input, Match } from '@wandplay/rules/match'
import { asRefusal } from '../../platform/http/errors.ts'
import { freeDice } from '../../platform/runtime/dice.ts'
import { newSecret } from '../../platform/runtime/ids.ts'
import type { Log } from '../../platform/runtime/log.ts'
import type { Pacer } from '../../platform/workers/pacer.ts'
import type { Workers } from '../../platform/workers/workers.ts'
import { awaitedBotSeat, BY_PLAYER_ID, isBuiltIn } from './built-ins.ts'
import type { MatchStore } from './store.ts'
import { ponder } from './tasks.ts'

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
