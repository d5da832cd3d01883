// Vite serves the pages and passes the API on to a server that restarts when its source changes.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import getPort from 'get-port'
import { createServer } from 'vite'
import { stopSignal } from '../apps/server/src/platform/runtime/stop-signal.ts'

const apiPort = String(await getPort())
process.env.WANDPLAY_API_PORT = apiPort

const watch = ['watch', '--clear-screen=false', 'apps/server/src/wandplay.ts', 'serve']
const api = spawn(process.execPath, ['node_modules/tsx/dist/cli.mjs', ...watch], {
  env: { WANDPLAY_DATA: '.data', ...process.env, HOST: '127.0.0.1', PORT: apiPort },
  stdio: ['ignore', 'pipe', 'inherit'],
})
process.on('exit', () => api.kill())
stopSignal().then(() => process.exit())
// The server's first words are that it is ready.
await once(api.stdout, 'data')

const pages = await createServer({
  root: 'apps/web',
  server: { host: process.env.HOST ?? '127.0.0.1', port: Number(process.env.PORT ?? 3000) },
})
await pages.listen()
pages.printUrls()
