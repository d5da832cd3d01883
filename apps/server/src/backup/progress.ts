const REDRAW_MS = 200

/** A step for a pipeline, which shows on a terminal how much has passed through it. */
export const progress = (doing: string) =>
  async function* <Chunk extends { length: number }>(chunks: AsyncIterable<Chunk>) {
    const { stderr } = process
    if (!stderr.isTTY) return yield* chunks
    let bytes = 0
    const draw = () => stderr.write(`\r${doing}… ${(bytes / 1e6).toFixed(1)} MB`)
    const timer = setInterval(draw, REDRAW_MS).unref()
    try {
      for await (const chunk of chunks) {
        bytes += chunk.length
        yield chunk
      }
    } finally {
      clearInterval(timer)
      stderr.cursorTo(0)
      stderr.clearLine(0)
    }
  }
