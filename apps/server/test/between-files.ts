import { afterAll, vi } from 'vitest'

// The next file runs in this process, among the same modules.
afterAll(() => {
  vi.restoreAllMocks()
  vi.unstubAllEnvs()
  vi.unstubAllGlobals()
  vi.useRealTimers()
})
