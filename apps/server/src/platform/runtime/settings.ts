import { resolve } from 'node:path'
import { describeIssue, firstIssue } from '@wandplay/rules'
import envPaths from 'env-paths'
import proxyAddress from 'proxy-addr'
import * as z from 'zod'
import { CommandError } from './command-error.ts'

const PER_USER = envPaths('wandplay', { suffix: '' })

const NOT_A_PORT = 'expected a port number from 0 to 65535'

const NOT_A_WEBHOOK =
  'expected an address such as https://discord.com/api/webhooks/ID/TOKEN, with no user or password'

function isProxyList(proxies: string[]) {
  try {
    proxyAddress.compile(proxies)
    // The library would read "1", meant as "on", as an address.
    return proxies.every((proxy) => !/^\d+$/.test(proxy))
  } catch {
    return false
  }
}

const isWebAddress = (url: string) => /^https?:\/\/[^*]+$/.test(url) && URL.canParse(url)

const environment = z.object({
  PORT: z.coerce
    .number(NOT_A_PORT)
    .pipe(z.int(NOT_A_PORT).min(0, NOT_A_PORT).max(65535, NOT_A_PORT))
    .default(3000)
    .describe('the port to listen on; 0 picks a free one (default: 3000)'),
  HOST: z
    .string()
    .default('127.0.0.1')
    .describe('the address to listen on; 0.0.0.0 lets other machines in (default: 127.0.0.1)'),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'expected an address such as https://duels.example' })
    .transform((url) => new URL(url))
    .refine(({ pathname }) => pathname === '/', 'Wandplay needs a host of its own, with no path')
    .transform(({ origin }) => origin)
    .optional()
    .describe('what links say behind a proxy or tunnel, such as https://duels.example'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'expected postgresql://user:password@host/database')
    .optional()
    .describe('postgresql://user:password@host/database; unset means the embedded database'),
  WANDPLAY_DATA: z
    .string()
    .default(PER_USER.data)
    .transform((folder) => resolve(folder))
    .describe(`the embedded database’s folder (default: ${PER_USER.data})`),
  WANDPLAY_CACHE: z
    .string()
    .default(PER_USER.cache)
    .transform((folder) => resolve(folder))
    .describe(`where solved duels are kept (default: ${PER_USER.cache})`),
  WANDPLAY_RATE_LIMITS: z
    .stringbool('expected on or off')
    .default(true)
    .describe('off lifts the rate limits, for load tests (default: on)'),
  WANDPLAY_TRUST_PROXY: z
    .string()
    .transform((list) => list.split(',').map((proxy) => proxy.trim()))
    .refine(isProxyList, 'expected addresses or ranges, such as loopback or 10.0.0.0/8')
    .default([])
    .transform((proxies) => proxyAddress.compile(proxies))
    .describe(
      'the proxies whose X-Forwarded-For is believed: addresses, ranges or loopback, with commas',
    ),
  WANDPLAY_METRICS_TOKEN: z
    .string()
    .min(16, 'expected at least 16 characters')
    .optional()
    .describe('turns /metrics on, for the bearer of this token of 16 characters or more'),
  WANDPLAY_PUSH_HOSTS: z
    .string()
    .transform((list) => list.split(',').flatMap((host) => host.trim() || []))
    .transform((hosts) => hosts.map((host) => (host.includes('://') ? host : `https://${host}`)))
    .refine((urls) => urls.every(isWebAddress), 'expected hosts, such as push.example.org')
    .transform((urls) => urls.map((url) => new URL(url).origin))
    .optional()
    .describe('push services to allow besides the browsers’ own: hosts, with commas'),
  WANDPLAY_CHAT: z
    .stringbool('expected on or off')
    .default(true)
    .describe('off closes every chat room (default: on)'),
  WANDPLAY_WEBHOOK_URL: z
    .url({ protocol: /^https?$/, error: NOT_A_WEBHOOK, abort: true })
    .refine((url) => !new URL(url).username && !new URL(url).password, NOT_A_WEBHOOK)
    .optional()
    .describe('a Discord webhook’s address, to which the club’s news is posted'),
  WANDPLAY_RANK_RECORD: z
    .enum(['recent', 'whole'])
    .default('recent')
    .describe(
      'which duels count toward a rank: the recent 20, or the whole record (default: recent)',
    ),
  WANDPLAY_RATED_PERKS: z
    .stringbool('expected on or off')
    .default(false)
    .describe('on lets earned ranks bring their perks to rated duels (default: off)'),
  WANDPLAY_LOG: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'])
    .default('warn')
    .describe('the log level: debug, info, warn, error or silent (default: warn)'),
})

export type Settings = z.output<typeof environment>

export type SettingName = keyof Settings

export const SETTING_NAMES = environment.keyof().options

export const describeSetting = (name: SettingName) => environment.shape[name].description ?? ''

/** The settings that `serve` also takes as options, which win over the environment. */
export interface Flags {
  port?: string
  host?: string
}

export function readSettings(
  env: Record<string, string | undefined>,
  { port, host }: Flags = {},
): Settings {
  // Compose and shell scripts pass an unset variable on as an empty one.
  const given = [...Object.entries(env), ['PORT', port], ['HOST', host]].filter(
    ([, value]) => value,
  )
  const parsed = environment.safeParse(Object.fromEntries(given))
  if (parsed.success) return parsed.data
  const { path, message } = firstIssue(parsed.error)
  if (port && path[0] === 'PORT') throw new CommandError(`--port: ${message}`)
  throw new CommandError(describeIssue({ path, message }))
}
