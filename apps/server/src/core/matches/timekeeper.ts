import { type Match, nextLapse } from '@wandplay/rules/match'
import type { Platform } from '../../platform/platform.ts'
import { isSlowMatch } from './slow-turns.ts'

const RETRY_MS = 500
/** A timer this late means that the machine slept or stalled, and its players with it. */
export const OVERSLEPT_MS = 5000
/** A commit this slow has used up time that its players could not. */
const STALLED_MS = 2000

/** The deadline, unless it is a slow one, which `keepSlowClocks` keeps. */
export const timedDeadline = (match: Match) => (isSlowMatch(match) ? null : match.turn?.deadline)

/** One match's timer, and its account of when nobody could have moved. */
export class Timekeeper {
  /** When this match was last unable to take a move. */
  private absentAt = 0
  cancel = () => {}

  constructor(
    private readonly services: Pick<Platform, 'time' | 'cluster'>,
    private readonly server: { readonly absentUntil: number },
    private readonly wake: () => unknown,
  ) {}

  private get absentUntil() {
    return Math.max(this.absentAt, this.server.absentUntil)
  }

  noteAbsence() {
    this.absentAt = this.services.time.now()
  }

  noteIfStalled(since: number) {
    if (this.services.time.now() - since > STALLED_MS) this.noteAbsence()
  }

  /** Never before an absence, even if the system's clock is set back, or a resume would not count. */
  stamp() {
    return Math.max(this.services.time.now(), this.absentUntil)
  }

  owesFreshClock(match: Match) {
    const deadline = timedDeadline(match)
    return Boolean(deadline && deadline - (match.charter.clock ?? 0) < this.absentUntil)
  }

  /** The late player may be on a node that has just died, so all must be heard from first. */
  hasRunOut(match: Match) {
    const { time, cluster } = this.services
    const deadline = timedDeadline(match)
    return Boolean(deadline && deadline <= time.now() && cluster.wasWholeAt(deadline))
  }

  /** A waiting match has none, and wakes when one who moved no longer counts as there. */
  wakeAtDeadline(match: Match) {
    const deadline = timedDeadline(match) ?? nextLapse(match, this.services.time.now())
    if (!deadline) return
    if (deadline > this.services.time.now() || this.hasRunOut(match)) this.wakeAt(deadline)
    else this.wakeSoon()
  }

  wakeSoon(ms = RETRY_MS) {
    this.wakeAt(this.services.time.now() + ms)
  }

  private wakeAt(due: number) {
    const { time } = this.services
    this.cancel = time.after(due - time.now(), () => {
      if (time.now() - due > OVERSLEPT_MS) this.noteAbsence()
      return this.wake()
    })
  }
}
