import { defaultExclude, defineConfig } from 'vitest/config'

export default defineConfig(({ mode }) => {
  // `npm run test:long` adds the simulations, and gives the packages' properties all their runs.
  const long = mode === 'long'
  return {
    test: {
      include: long
        ? ['packages/**/*.test.ts', 'apps/**/*.long.test.ts']
        : ['{apps,packages}/**/*.test.ts'],
      exclude: [
        ...defaultExclude,
        ...(long ? [] : ['**/*.long.test.ts']),
        // These need several servers on one database, and `npm run test:postgres` runs them.
        ...(process.env.WANDPLAY_TEST_POSTGRES ? [] : ['**/*.postgres.test.ts']),
      ],
      provide: { long },
      // Files share a process, and with it the loaded server and all that V8 has compiled.
      isolate: false,
      setupFiles: 'apps/server/test/between-files.ts',
      maxWorkers: '100%',
      // A first start of the embedded database takes seconds, and longer on a busy machine.
      testTimeout: long ? 300_000 : 120_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 30_000, interval: 20 } },
    },
  }
})
