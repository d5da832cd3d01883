import type { Plugin } from 'vite'

// A browser test holds the duel page to a budget of script. These keep libraries' unused parts out of it.

const COPY = '?for-signatures'

/**
 * A bundler never splits a module. Every duel needs SHA-256, and would get with it all that checking
 * a signature needs of the same files, so that gets its own copy of them.
 */
const hashesApart: Plugin = {
  name: 'hashes apart',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^(@noble\/hashes\/|\.\/(_md|_u64|utils)\.js$)/ },
    async handler(source, importer = '') {
      if (!/@noble[\\/]curves/.test(importer) && !importer.endsWith(COPY)) return null
      const found = await this.resolve(source, importer.replace(COPY, ''))
      return found && /@noble[\\/]hashes/.test(found.id) ? { ...found, id: found.id + COPY } : found
    },
  },
}

/** The client asks for WebSocket and polling only. */
const noWebTransport: Plugin = {
  name: 'no WebTransport',
  apply: 'build',
  load: {
    filter: { id: /engine\.io-client.*transports[\\/]webtransport\.js$/ },
    handler: () => 'export class WT {}',
  },
}

/** React has had this hook since version 18. */
const noShim: Plugin = {
  name: 'no shim',
  config: () => ({
    resolve: { alias: [{ find: /^use-sync-external-store\/shim.*/, replacement: 'react' }] },
  }),
}

export const trimming = [hashesApart, noWebTransport, noShim]
