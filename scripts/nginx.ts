import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import getPort from 'get-port'
import which from 'which'

const NODES = /(?: *server [\d.]+:\d+(.*)\n)+/g
const SPOOLS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']

/** deploy/nginx.conf, with nothing changed but its addresses. */
function siteFor(port: number, nodes: readonly (number | string)[]) {
  const site = readFileSync(new URL('../deploy/nginx.conf', import.meta.url), 'utf8')
    .replace(NODES, (_, terms) =>
      nodes.map((node) => `server 127.0.0.1:${node}${terms}\n`).join(''),
    )
    .replace('listen 8080', `listen 127.0.0.1:${port}`)
  const stray = /^ *(server|listen) (?!\{|127\.0\.0\.1:).*/m.exec(site)
  if (stray) throw new Error(`deploy/nginx.conf would leave loopback: ${stray[0]}`)
  return site
}

/** A throwaway nginx on loopback, as one process, before the nodes on these ports. */
export async function startNginx(nodes: readonly (number | string)[]) {
  const program = which.sync('nginx', { path: `${process.env.PATH}:/usr/sbin` })
  const port = await getPort()
  const config = `daemon off; master_process off; pid pid; error_log stderr notice;
    events { worker_connections 32768; }
    http { ${SPOOLS.map((name) => `${name}_temp_path ${name};`).join('')} ${siteFor(port, nodes)} }`
  const folder = mkdtempSync(join(tmpdir(), 'wandplay-nginx-'))
  writeFileSync(join(folder, 'nginx.conf'), config)

  const child = spawn(program, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'])
  const ended = once(child, 'close').finally(() => rmSync(folder, { recursive: true }))
  let log = ''
  await new Promise<void>((resolve, reject) => {
    child.stderr.on('data', (text) => {
      log += text
      // It gives its version once it listens.
      if (/: nginx\/\d/.test(log)) resolve()
    })
    ended.then(() => reject(new Error(`nginx did not start: ${log}`)), reject)
  })
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    pid: () => child.pid ?? 0,
    /** All that it has logged so far. */
    log: () => log,
    async stop() {
      child.kill()
      await ended
    },
  }
}
