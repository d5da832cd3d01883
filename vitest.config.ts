import { defaultExclude, defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{apps,packages}/**/*.test.ts'],
    // These need several servers on one database, and `npm run test:postgres` runs them.
    exclude: [
      ...defaultExclude,
      ...(process.env.WANDPLAY_TEST_POSTGRES ? [] : ['**/*.postgres.test.ts']),
    ],
    // Files share a process, and with it the loaded server and all that V8 has compiled.
    isolate: false,
    setupFiles: 'apps/server/test/between-files.ts',
    maxWorkers: '100%',
    // A first start of the embedded database takes seconds, and longer on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
})
