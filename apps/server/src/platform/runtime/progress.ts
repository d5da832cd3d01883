/** Also how long work may take unannounced, so that a quick command shows nothing. */
const REDRAW_MS = 200

/** Says how far the work has come, such as `40%`. */
export type Report = (amount: string) => void

const { stderr } = process

/** Work can begin inside other work, and the line tells of the latest. */
const tasks: { doing: string; amount: string; began: number }[] = []
let due = 0
let drawn = false

function erase() {
  if (drawn) stderr.write('\r\x1b[K')
  drawn = false
}

function drawIfDue() {
  const task = tasks.at(-1)
  const now = performance.now()
  if (!task || now < due) return
  due = now + REDRAW_MS
  const amount = task.amount || `${Math.floor((now - task.began) / 1000)} s`
  stderr.write(`\r${task.doing}… ${amount}\x1b[K`)
  drawn = true
}

/** Keeps a line on standard error while the work lasts, if that is a terminal. */
export async function withProgress<T>(doing: string, work: (report: Report) => T | Promise<T>) {
  if (!stderr.isTTY || process.env.TERM === 'dumb') return work(() => {})
  const task = { doing, amount: '', began: performance.now() }
  tasks.push(task)
  due = task.began + REDRAW_MS
  const timer = setInterval(drawIfDue, REDRAW_MS / 2).unref()
  try {
    return await work((amount) => {
      task.amount = amount
      // Work that never yields holds the timer up.
      drawIfDue()
    })
  } finally {
    clearInterval(timer)
    tasks.splice(tasks.indexOf(task), 1)
    erase()
  }
}

/** Prints a message where the line of progress was. */
export function warn(message: string) {
  erase()
  console.error(message)
}

export const percent = (share: number) => `${Math.floor(100 * share)}%`

/** A step for a pipeline, which reports how much has passed through it. */
export const countBytes = (report: Report) =>
  async function* <Chunk extends { length: number }>(chunks: AsyncIterable<Chunk>) {
    let bytes = 0
    for await (const chunk of chunks) {
      bytes += chunk.length
      report(`${(bytes / 1e6).toFixed(1)} MB`)
      yield chunk
    }
  }
