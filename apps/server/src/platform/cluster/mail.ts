import { EventEmitter } from 'node:events'
import type pg from 'pg'
import { Prisma } from '../../generated/prisma/client.ts'
import { inBatches } from '../database/batches.ts'
import type { Sql } from '../database/sql.ts'
import { newId } from '../runtime/ids.ts'
import type { Log } from '../runtime/log.ts'

/** At most 190 bytes as JSON. */
export type Letter = [kind: string, subject: string, item?: unknown]

/** Keeps each notification under PostgreSQL's 8000 bytes. */
const LETTERS_A_NOTIFICATION = 40

const channelOf = (node: string) => `node ${node}`

interface MailEvents {
  letter: [from: string, letter: Letter]
  /** Whatever was sent while it was not listening is lost. */
  listening: []
}

/** Letters from one node to one other, in order. Socket.IO's adapter can only tell them all. */
export class Mail extends EventEmitter<MailEvents> {
  /** This node's id. */
  readonly node = newId()

  constructor(private readonly parts: { sql: Sql; log: Log }) {
    super()
  }

  async listenOn(client: pg.ClientBase) {
    const own = channelOf(this.node)
    client.on('notification', ({ channel, payload = '' }) => {
      if (channel !== own) return
      const { from, letters }: { from: string; letters: Letter[] } = JSON.parse(payload)
      for (const letter of letters) this.emit('letter', from, letter)
    })
    await client.query(`LISTEN "${own}"`)
    this.emit('listening')
  }

  readonly send = inBatches(async (post: [to: string, letter: Letter][]) => {
    const notifications = [...new Set(post.map(([to]) => to))].flatMap((node) => {
      const unsent = post.flatMap(([to, letter]) => (to === node ? [letter] : []))
      const own: [channel: string, payload: string][] = []
      while (unsent.length > 0) {
        const letters = unsent.splice(0, LETTERS_A_NOTIFICATION)
        own.push([channelOf(node), JSON.stringify({ from: this.node, letters })])
      }
      return own
    })
    await this.parts
      .sql(Prisma.sql`
        SELECT pg_notify(each ->> 0, each ->> 1)
        FROM json_array_elements(${JSON.stringify(notifications)}::json) each`)
      .catch((err) => this.parts.log.warn({ err }, 'news for other nodes was lost'))
    return post
  })
}
