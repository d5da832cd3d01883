import { defaultExclude, defineConfig } from 'vitest/config'

export default defineConfig(({ mode }) => {
  // `npm run test:long` adds the simulations, and gives the packages' properties all their runs.
  const long = mode === 'long'
  const postgres = Boolean(process.env.WANDPLAY_TEST_POSTGRES)
  const inApps = long ? '*.long.test.ts' : '*.test.ts'

  const project = (name: string, ...include: string[]) => ({
    test: {
      name,
      include,
      exclude: [
        ...defaultExclude,
        ...(long || postgres ? [] : ['**/*.long.test.ts']),
        // These need several servers on one database, and `npm run test:postgres` runs them.
        ...(postgres ? [] : ['**/*.postgres.test.ts']),
      ],
      provide: { long },
      // A project's files share a process, and with it the loaded code and all that V8 has compiled.
      isolate: false,
      setupFiles: 'apps/server/test/between-files.ts',
      // A first start of the embedded database takes seconds, and longer on a busy machine.
      testTimeout: long ? 300_000 : 120_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 30_000, interval: 20 } },
    },
  })

  return {
    test: {
      maxWorkers: '100%',
      // They run in the order of their names, so the short files come last and even out the workers.
      projects: [
        project('server', `apps/server/**/${inApps}`),
        project('shared', 'packages/**/*.test.ts', `apps/web/**/${inApps}`),
      ],
    },
  }
})
