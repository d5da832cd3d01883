import type { Job } from '../../generated/prisma/client.ts'
import type { Log } from '../runtime/log.ts'
import type { Time } from '../runtime/time.ts'
import type { Db, Tx } from './database.ts'
import { asJson } from './json.ts'

/** How long a job is left to the server that has it. The wait doubles with each try. */
export const JOB_LEASE_MS = 3000

/** The stored name of a kind of job, which carries the type of its facts. */
export type JobKind<Facts> = string & { readonly facts?: Facts }

/**
 * What must happen after a commit is stored in that commit, so a crash can delay it but not lose it.
 * A job may therefore run late or twice, and must look at how things stand when it does.
 */
export class Outbox {
  private readonly handlers = new Map<string, (facts: never) => unknown>()
  private readonly added = new WeakMap<Tx, Job[]>()

  constructor(private readonly parts: { db: Db; time: Time; log: Log }) {}

  handle<Facts>(kind: JobKind<Facts>, run: (facts: Facts) => unknown) {
    this.handlers.set(kind, run)
  }

  /** A transaction that may add jobs. It resolves once they have had their first try. */
  async transaction<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
    const jobs: Job[] = []
    const outcome = await this.parts.db.$transaction((tx) => {
      this.added.set(tx, jobs)
      return work(tx)
    })
    await this.run(jobs)
    return outcome
  }

  async add<Facts extends object>(tx: Tx, kind: JobKind<Facts>, facts: NoInfer<Facts>) {
    const jobs = this.added.get(tx)
    if (!jobs) throw new Error(`The job "${kind}" was added outside the outbox’s transaction`)
    const dueAt = new Date(this.parts.time.now() + JOB_LEASE_MS)
    jobs.push(await tx.job.create({ data: { kind, facts: asJson(facts), dueAt } }))
  }

  /** Takes on the jobs whose lease has run out, or `all` where no other server can have any. */
  async runLeftOver({ all = false } = {}) {
    const now = new Date(this.parts.time.now())
    const jobs = await this.parts.db.$queryRaw<Job[]>`
      UPDATE "Job" SET tries = tries + 1,
        "dueAt" = ${now}::timestamptz + ${JOB_LEASE_MS} * 2 ^ least(tries, 8) * interval '1 ms'
      WHERE id IN (SELECT id FROM "Job" WHERE ${all} OR "dueAt" <= ${now} FOR UPDATE SKIP LOCKED)
      RETURNING *`
    await this.run(jobs.sort((one, other) => Number(one.id - other.id)))
  }

  private async run(jobs: Job[]) {
    const { db, log } = this.parts
    for (const { id, kind, facts } of jobs) {
      try {
        const handler = this.handlers.get(kind)
        if (!handler) throw new Error('Nothing here handles it')
        await handler(facts as never)
        await db.job.deleteMany({ where: { id } })
      } catch (err) {
        log.warn({ err, kind }, 'a job failed, and will be tried again')
      }
    }
  }
}
