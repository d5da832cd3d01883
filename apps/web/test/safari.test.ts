// The build rewrites syntax for Safari 16.4, but lets through any API that it lacks.
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { expect, test } from 'vitest'

const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data')

const inSafari = ({ __compat }) =>
  [__compat.support.safari_ios].flat().some((support) => {
    const since = Number.parseFloat(`${support.version_added}`.replace('≤', ''))
    return since <= 16.4 && !support.version_removed && !support.prefix && !support.flags
  })

const featuresOf = (owner) => Object.entries(owner).filter(([, feature]) => feature.__compat)
const owners = featuresOf({ ...api, ...javascript.builtins, ...javascript.builtins.Intl })
const members = owners.flatMap(([owner, features]) =>
  featuresOf(features).map(([name, feature]) => ({
    owner,
    name: name.replace(/_static$/, ''),
    had: inSafari(feature),
    reachable: inSafari(features),
  })),
)
const had = new Set(members.flatMap(({ name, had }) => (had ? name : [])))

const GLOBALS = ['window', 'document', 'navigator', 'crypto', 'screen', 'performance', 'history']

/** Built code has no types, so a method is found by its name, if nothing in Safari shares that. */
function lackedIn(code) {
  const all = (pattern) => new Set(Array.from(code.matchAll(pattern), ([, found]) => found))
  const paths = all(/\b(?=(\w+\.\w+))/g)
  const classes = all(/(?:new |Intl\.|\b(?=\w+\.))([A-Z]\w+)/g)
  const [methods, calls] = [all(/\.(\w{4,})(?:\?\.)?\(/g), all(/\b(\w{4,})\(/g)]
  const lacked = members.flatMap(({ owner, name, had: has, reachable }) => {
    if (has || !reachable || name === owner) return []
    const path = [owner, ...GLOBALS.filter((each) => each === owner.toLowerCase())].find((each) =>
      paths.has(`${each}.${name}`),
    )
    if (path) return `${path}.${name}`
    return (owner === 'Window' ? calls : methods).has(name) && !had.has(name) ? `${name}()` : []
  })
  const unknown = owners.filter(([name, feature]) => classes.has(name) && !inSafari(feature))
  return [...new Set([...lacked, ...unknown.map(([name]) => name)])].sort()
}

function codeIn(folder, names) {
  const url = new URL(`../../../${folder}/`, import.meta.url)
  const files = readdirSync(url, { recursive: true }).filter((name) => names.test(name))
  expect(files).not.toEqual([])
  return files.map((name) => readFileSync(new URL(name, url), 'utf8')).join('\n')
}

/** Methods of ours or of a library, which only share a name with a browser's. */
const NAMESAKES = ['drop()', 'revoke()', 'isVisible()', 'when()', 'union()']

/** Libraries look before they use these, or use them only under options that we never give. */
const GUARDED = [
  ...['Error.captureStackTrace', 'URL.canParse', 'Uint8Array.fromHex', 'toHex()', 'WebTransport'],
  ...['navigator.connection', 'navigator.userAgentData', 'removeRange()', 'startViewTransition()'],
]

test('the web client and its libraries use nothing that Safari 16.4 lacks', () => {
  const folders = ['apps/web', 'packages/client', 'packages/protocol', 'packages/rules']
  const source = folders.map((folder) => codeIn(`${folder}/src`, /(?<!\.test)\.tsx?$/)).join('\n')
  const besides = (names, code) => lackedIn(code).filter((name) => !names.includes(name))
  expect(besides(NAMESAKES, source)).toEqual([])
  expect(besides([...NAMESAKES, ...GUARDED], codeIn('apps/web/dist', /\.js$/))).toEqual([])
})

test.each([
  ['AbortSignal.any([a,b])', 'AbortSignal.any'],
  ['Object.groupBy(a,b)', 'Object.groupBy'],
  ['Promise.withResolvers()', 'Promise.withResolvers'],
  ['a.isSubsetOf(b)', 'isSubsetOf()'],
  ['a.showPopover()', 'showPopover()'],
  ['requestIdleCallback(a)', 'requestIdleCallback()'],
  ['new URLPattern(a)', 'URLPattern'],
])('%s would be found', (code, name) => expect(lackedIn(code)).toContain(name))
