/** A clock that moves only when a test moves it. */
export class ManualTime {
  timers = new Set()

  constructor(start = Date.UTC(2030, 0, 1)) {
    this.current = start
  }

  now = () => this.current

  after = (ms, task) => {
    const timer = { due: this.current + ms, task }
    this.timers.add(timer)
    if (ms <= 0) setImmediate(() => this.advance(0))
    return () => this.timers.delete(timer)
  }

  /** Jumps ahead, runs each timer that came due once, and waits for those that return a promise. */
  async advance(ms) {
    this.current += ms
    const due = [...this.timers].filter((timer) => timer.due <= this.current)
    await Promise.all(due.map((timer) => this.timers.delete(timer) && timer.task()))
  }
}
