import type { ClubSettings } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import type { Webhook } from '../../generated/prisma/client.ts'
import { type Bulletin, USUAL_KEEP_MS } from './bulletin.ts'
import { ANSWER_MS, MAX_CONTENT, type Outcome, postMessage } from './discord.ts'
import { challenges, results } from './duels.ts'
import { champions, pairings } from './events.ts'
import { standings } from './standings.ts'

export const HERALD_MS = 10_000
const MESSAGES_A_ROUND = 4
const BULLETINS_A_MESSAGE = 50
/** How long the posting is left to a node that has taken its turn, and may have died. */
const LEASE_MS = 3 * ANSWER_MS
const LONGEST_RETRY_MS = 5 * 60_000

const SOURCES = [results, pairings, champions, challenges, standings]

const THE_WEBHOOK = { id: 1 }

export async function stateOfWebhook({
  db,
  settings,
}: Needs<'db' | 'settings'>): Promise<ClubSettings['webhook']> {
  if (!settings.WANDPLAY_WEBHOOK_URL) return 'off'
  const state = await db.webhook.findUnique({ where: THE_WEBHOOK })
  return state?.gone ? 'gone' : state?.failures ? 'failing' : 'on'
}

/** As many of its lines as one message holds. */
function fitted(lines: string[]) {
  const text = lines.join('\n')
  return text.length <= MAX_CONTENT ? text : text.slice(0, text.lastIndexOf('\n', MAX_CONTENT))
}

/** Posts the club's news, all that there is in as few messages as will hold it. Nothing waits for it. */
export class Herald {
  private readonly closing = new AbortController()

  constructor(
    private readonly parts: Needs<'db' | 'settings' | 'time' | 'log' | 'pacer'>,
    private readonly url: string,
  ) {}

  /** A start may bring another address, so one that was gone is tried once more. */
  async start() {
    const now = new Date(this.parts.time.now())
    const { webhook } = this.parts.db
    await webhook.createMany({
      data: { ...THE_WEBHOOK, since: now, quietUntil: now },
      skipDuplicates: true,
    })
    await webhook.updateMany({ data: { gone: false, failures: 0 } })
  }

  close() {
    this.closing.abort()
  }

  async round() {
    for (let sent = 0; sent < MESSAGES_A_ROUND; sent++) if (!(await this.postOne())) return
  }

  /** Says whether there is more to post. */
  private async postOne() {
    const { db, time } = this.parts
    const state = await db.webhook.findUnique({ where: THE_WEBHOOK })
    if (!state || state.gone || Number(state.quietUntil) > time.now()) return false
    const news = await this.paced(() => this.unposted(Number(state.since)))
    if (news.length === 0) return false
    const { content, told } = await this.compose(news)

    const { count: isOurs } = await db.webhook.updateMany({
      where: { turn: state.turn },
      data: { turn: state.turn + 1, quietUntil: new Date(time.now() + LEASE_MS) },
    })
    if (!isOurs) return false
    const outcome = content ? await postMessage(this.url, content, time, this.closing.signal) : null
    await this.note(state, told, outcome)
    return told.length < news.length
  }

  private paced<T>(work: () => Promise<T>) {
    return this.parts.pacer.step(['webhook', ''], work)
  }

  private async unposted(since: number) {
    const all: Bulletin[] = []
    for (const source of SOURCES) all.push(...(await source(this.parts, since)))
    const posted = await this.parts.db.$queryRaw<{ key: string }[]>`
      SELECT key FROM "Bulletin" WHERE key = ANY (${all.map(({ key }) => key)}::text[])`
    const keys = new Set(posted.map(({ key }) => key))
    return all.filter(({ key }) => !keys.has(key))
  }

  private async compose(news: Bulletin[]) {
    let content = ''
    const told: Bulletin[] = []
    for (const bulletin of news.slice(0, BULLETINS_A_MESSAGE)) {
      const text = fitted(await this.paced(bulletin.write))
      const longer = [content, text].filter(Boolean).join('\n')
      if (longer.length > MAX_CONTENT) break
      content = longer
      told.push(bulletin)
    }
    return { content, told }
  }

  /** `outcome` is null if there was nothing to say after all. */
  private async note(state: Webhook, told: Bulletin[], outcome: Outcome | null) {
    const { db, time, log } = this.parts
    const { verdict, waitMs = 0, cause } = outcome ?? {}
    const isTrouble = verdict === 'failed' || verdict === 'refused' || verdict === 'gone'
    if (isTrouble && !this.closing.signal.aborted)
      log.warn({ verdict, cause }, 'the webhook took no post')

    const failures = verdict === 'posted' ? 0 : state.failures + Number(isTrouble)
    const retryMs =
      verdict === 'failed' ? Math.min(LONGEST_RETRY_MS, HERALD_MS * 2 ** state.failures) : 0
    const quietUntil = new Date(time.now() + Math.max(waitMs, retryMs))
    const done = !verdict || verdict === 'posted' || verdict === 'refused' ? told : []
    const data = done.map(({ key, keepMs = USUAL_KEEP_MS }) => ({
      key,
      keptUntil: new Date(time.now() + keepMs),
    }))
    await db.$transaction([
      db.bulletin.createMany({ data, skipDuplicates: true }),
      db.bulletin.deleteMany({ where: { keptUntil: { lt: new Date(time.now()) } } }),
      db.webhook.updateMany({ data: { quietUntil, failures, gone: verdict === 'gone' } }),
    ])
  }
}
