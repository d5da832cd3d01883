import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { compression } from 'vite-plugin-compression2'
import { trimming } from './trimming.ts'

const api = `http://127.0.0.1:${process.env.WANDPLAY_API_PORT}`

/** Small parts that the duel page needs, and most others too. */
const PARTS = [
  /\b(Fold|Confirm|Dialog|FormDialog|Failure|forms|useAct|useKeys|useMedia|Rating)\.(tsx?|module\.css)$/,
  /\b(Alerts|sound|useFollowedMatch|signed|counted|result|namesakes)\.tsx?$/,
  /\bswr.dist.immutable\b/,
]

/** What every duel shows before its first move. */
const HALL = [
  /src[\\/](look[\\/](?!figures)|scene[\\/](?!CoverPicture|Portrait|Taunt|light.shapes|bestiary|places|statures))/,
  /web[\\/]src[\\/]match[\\/](?!ClockField|TermsSheet|RoundLimitField|prose|for-tournament|Emblem|KitSlot|Teams|bareView)/,
]

/** What the Wizardly Duel adds to that. */
const WIZARDLY = [
  /wizardly[\\/](board|hand|moves|stage.(?!Magic|Spell|Flourish|Captions)|[\w.]+\.css)/,
  /wizardly[\\/](Arena|Moves|PlayedMove|Terms|describe|narrate|screen)/,
  /wizardly[\\/](advice.index|guide.habits|setup.options)/,
]

const anyOf = (patterns: RegExp[]) => (id: string) => patterns.some((pattern) => pattern.test(id))

export default defineConfig(({ command }) => ({
  plugins: [react(), ...trimming, compression()],
  // Every class's name is in the script too.
  css: { modules: command === 'build' ? { generateScopedName: '[hash:base64:6]' } : {} },
  build: {
    license: { fileName: 'licences.md' },
    // The content security policy admits no data: URLs for fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Pages share these parts in so many ways that they would split into scraps, which compress badly.
    rolldownOptions: {
      // Compression takes most of the build, and that is no news to someone installing.
      checks: { bundlerTimings: false },
      output: {
        // The shell lists every file that a page may need, so short names are much of its size.
        chunkFileNames: 'assets/[hash].js',
        assetFileNames: 'assets/[hash][extname]',
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            { name: 'shell', tags: ['$initial'] },
            { name: 'parts', test: anyOf(PARTS) },
            { name: 'hall', test: anyOf(HALL), minShareCount: 2 },
            { name: 'wizardly', test: anyOf(WIZARDLY) },
          ],
        },
      },
    },
  },
  server: {
    proxy: {
      '/api': { target: api },
      '/healthz': { target: api },
      '/socket.io': { target: api, ws: true },
    },
  },
}))
