import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { withProgress } from './progress.ts'

const ERASED = '\r\x1b[K'
const { isTTY } = process.stderr
let written

beforeEach(() => {
  written = []
  vi.useFakeTimers()
  vi.stubEnv('TERM', 'xterm')
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => written.push(text))
  process.stderr.isTTY = true
})

afterEach(() => {
  process.stderr.isTTY = isTTY
  vi.useRealTimers()
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

test('a terminal is told of the innermost work, and the line goes even if that fails', async () => {
  const restoring = withProgress('Restoring', async (report) => {
    await withProgress('Opening', () => vi.advanceTimersByTime(1000))
    expect(written.slice(-2)).toEqual(['\rOpening… 1 s\x1b[K', ERASED])
    report('2.0 MB')
    vi.advanceTimersByTime(200)
    throw new Error('damaged')
  })
  await expect(restoring).rejects.toThrow('damaged')
  expect(written.slice(-2)).toEqual(['\rRestoring… 2.0 MB\x1b[K', ERASED])
})

test('quick work shows nothing', async () => {
  await withProgress('Resolving', (report) => report('50%'))
  expect(written).toEqual([])
})

test('a file or a pipe gets nothing', async () => {
  process.stderr.isTTY = false
  await withProgress('Resolving', () => vi.advanceTimersByTime(1000))
  expect(written).toEqual([])
})
