import type pg from 'pg'
import { RateLimiterMemory, RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible'
import { hashOf } from './ids.ts'
import { Refusal } from './refusal.ts'
import type { Settings } from './settings.ts'

/** At most `points` in `duration` seconds. Each is set well above real use. */
export const RATES = {
  requests: { points: 6000, duration: 60, of: 'requests from your address' },
  messages: { points: 1000, duration: 5, of: 'events on this socket' },
  guests: { points: 1000, duration: 3600, of: 'new guests from your address' },
  tables: { points: 100, duration: 3600, of: 'new tables from your address' },
  tournaments: { points: 30, duration: 3600, of: 'new tournaments' },
  emotes: { points: 5, duration: 10, of: 'emotes' },
  looks: { points: 60, duration: 600, of: 'changes of look' },
  lines: { points: 10, duration: 10, of: 'lines' },
  linesAnHour: { points: 1000, duration: 3600, of: 'lines' },
  entries: { points: 30, duration: 10, of: 'rolls and entries' },
  entriesAnHour: { points: 1000, duration: 3600, of: 'rolls and entries' },
  invitations: { points: 60, duration: 600, of: 'challenges by name' },
  postings: { points: 30, duration: 3600, of: 'challenges on the board' },
  rematches: { points: 5, duration: 600, of: 'offers of this rematch' },
  reports: { points: 20, duration: 3600, of: 'reports' },
  reportsFromAddress: { points: 100, duration: 3600, of: 'reports from your address' },
  answers: { points: 1000, duration: 3600, of: 'answers to puzzles' },
  ladders: { points: 60, duration: 600, of: 'downloads of the ladder from your address' },
  signUps: { points: 200, duration: 3600, of: 'new accounts from your address' },
  exports: { points: 10, duration: 3600, of: 'downloads of your data' },
  // Guesses at one name stop early for one address, so that a stranger cannot lock its owner out.
  guessesAtNameFromAddress: { points: 10, duration: 900, of: 'wrong passwords' },
  guessesFromAddress: { points: 200, duration: 900, of: 'wrong passwords' },
  guessesAtName: { points: 100, duration: 900, of: 'wrong passwords' },
}

export type Rate = keyof typeof RATES

/** Counted in the database, so that another node or a restart gives no further guesses. */
const SHARED = ['guessesAtNameFromAddress', 'guessesFromAddress', 'guessesAtName']

const STORE = {
  storeType: 'pool',
  tableName: 'RateCount',
  tableCreated: true,
  clearExpiredByTimeout: false,
}

/** A key that is stored must be short, and must give no name or address in the clear. */
const keyOf = (rate: Rate, key: string) => (SHARED.includes(rate) ? hashOf(key) : key)

/** Counts what each player, address or socket has done lately. */
export class Limits {
  private readonly limiters = new Map<Rate, RateLimiterMemory | RateLimiterPostgres>()

  constructor(settings: Settings, storeClient: pg.Pool) {
    if (!settings.WANDPLAY_RATE_LIMITS) return
    for (const [rate, { points, duration }] of Object.entries(RATES)) {
      const limiter = SHARED.includes(rate)
        ? new RateLimiterPostgres({ ...STORE, storeClient, keyPrefix: rate, points, duration })
        : new RateLimiterMemory({ points, duration })
      this.limiters.set(rate as Rate, limiter)
    }
  }

  async spend(rate: Rate, key: string) {
    await this.limiters
      .get(rate)
      ?.consume(keyOf(rate, key))
      .catch((cause) => {
        if (!(cause instanceof RateLimiterRes)) throw cause
        const message = `Too many ${RATES[rate].of}. Try again in ${inWords(cause.msBeforeNext)}.`
        throw new Refusal('limit.rate', message)
      })
  }

  async refund(rate: Rate, key: string) {
    await this.limiters.get(rate)?.reward(keyOf(rate, key))
  }
}

/** Each unit, its size, and the length above which it is used. */
const UNITS = [
  ['day', 86_400_000, 48 * 3_600_000],
  ['hour', 3_600_000, 120 * 60_000],
  ['minute', 60_000, 90_000],
] as const

export function inWords(ms: number) {
  const [unit, size] = UNITS.find(([, , above]) => ms > above) ?? ['second', 1000]
  const format = new Intl.NumberFormat('en', { style: 'unit', unit, unitDisplay: 'long' })
  return format.format(Math.ceil(ms / size))
}
