import type { InboxLine } from '../packages/protocol/src/index.ts'
import type { Luck } from './luck.ts'
import { type Actor, demand, type Stage, unless } from './stage.ts'

const DAWDLING_MS = 2000

async function inboxOf(stage: Stage, actor: Actor) {
  const pages = await stage.pages((query) => actor.call('GET /api/notices', { query }))
  // A new notice pushes an old one on to the next page, where it is read again.
  const notices = pages.flatMap((page) => page.notices)
  return [...new Map(notices.map((notice) => [notice.id, notice])).values()]
}

const subjectOf = ({ match, tournament, season }: InboxLine) => match ?? tournament ?? season

/** A notice is stored with its cause, so it must be there as soon as that is acknowledged. */
async function find(stage: Stage, actor: Actor, kind: InboxLine['kind'], subject: string) {
  const found = (await inboxOf(stage, actor)).filter((notice) => subjectOf(notice) === subject)
  demand(
    `${actor.name}'s notices of ${subject}`,
    found.map((notice) => notice.kind),
    [kind],
  )
  return found[0] as InboxLine
}

/** The same for the last word on a subject, which is then held against the inbox at the end. */
export async function expectNotice(...[stage, actor, ...about]: Parameters<typeof find>) {
  const notice = await find(stage, actor, ...about)
  stage.ledger.notices.push({ actor, notice })
  return notice
}

/** Challenges someone who never opens a socket, and resigns once they have sat down. */
export async function challengeAbsentee(stage: Stage, luck: Luck) {
  const host = await stage.arrive('account')
  const absentee = await stage.arrive('account')
  const body = { discipline: 'wizardly', clock: 'none', invite: absentee.name } as const
  do {
    await stage.patiently(() => host.call('POST /api/matches', { body }))
    // More than one, if an answer was lost.
    for (const { id } of (await stage.patiently(() => host.call('GET /api/turns'))).duels) {
      const challenge = await find(stage, absentee, 'challenged', id)
      await stage.wait(luck.below(DAWDLING_MS))
      const later = await find(stage, absentee, 'challenged', id)
      demand(`the id of the challenge to ${id}`, later.id, challenge.id)
      await stage.patiently(() =>
        absentee
          .call('POST /api/matches/:id/seats', { params: { id } })
          .catch(unless('match.already_seated')),
      )
      await host.sendUntilAnswered('resign', { match: id }, stage.over).catch(unless('match.over'))
      await expectNotice(stage, absentee, 'ended', id)
    }
  } while (!stage.enough.aborted)
}

/** A notice that is given again takes the place of the first, under a new id. */
export async function auditNotices(stage: Stage) {
  const { notices } = stage.ledger
  for (const account of stage.accounts) {
    const inbox = await inboxOf(stage, account)
    for (const { notice } of notices.filter(({ actor }) => actor === account)) {
      const now = inbox.filter((each) => subjectOf(each) === subjectOf(notice))
      const ids = now.map(({ id }) => id)
      demand(`the id of ${account.name}'s notice of ${subjectOf(notice)}`, ids, [notice.id])
    }
  }
  return { 'notices given once': notices.length }
}
