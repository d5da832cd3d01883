import { defineConfig } from '@playwright/test'
import which from 'which'
import { HOST_NAME } from './e2e/server.ts'

// The shell draws no toolbar for each person's window, which makes it much the cheaper.
const onPath = (name: string) => which.sync(name, { nothrow: true })
const chromium = process.env.CHROMIUM || onPath('chromium-headless-shell') || onPath('chromium')
if (!chromium) throw new Error('Install chromium, or set CHROMIUM to the path of a Chromium build.')

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'pages', testIgnore: '{install,deploy}.spec.ts' },
    { name: 'install', testMatch: '{install,deploy}.spec.ts', timeout: 900_000, workers: 1 },
  ],
  forbidOnly: Boolean(process.env.CI),
  // Each worker runs a server with its own database, and up to three pages.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    screenshot: { mode: 'only-on-failure', fullPage: true },
    launchOptions: {
      executablePath: chromium,
      args: [
        `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
        '--no-proxy-server',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    },
  },
})
