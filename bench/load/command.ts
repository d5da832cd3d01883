import { parseArgs } from 'node:util'
import { type Measure, type ServerName, SIZES, type Size } from './measure.ts'
import { crowd } from './measures/crowd.ts'
import { gallery } from './measures/gallery.ts'
import { growth } from './measures/growth.ts'
import { heap } from './measures/heap.ts'
import { loop } from './measures/loop.ts'
import { memory } from './measures/memory.ts'
import { mixed } from './measures/mixed.ts'
import { nodes } from './measures/nodes.ts'
import { rated } from './measures/rated.ts'
import { slowDisk } from './measures/slow-disk.ts'
import { smallHost } from './measures/small-host.ts'

const MEASURES: Record<string, Measure> = {
  loop,
  rated,
  mixed,
  memory,
  crowd,
  gallery,
  growth,
  heap,
  nodes,
  'slow-disk': slowDisk,
  'small-host': smallHost,
}
const USUAL = ['loop', 'mixed', 'memory']
const SERVERS: ServerName[] = ['embedded', 'postgres']
const NAMES = [...Object.keys(MEASURES), 'all', ...SERVERS]
const LARGEST = 1_000_000

function describe([name, { about, sizes, needsPostgres }]: [string, Measure]) {
  const options = Object.entries(sizes).map(([option, value]) => `--${option} ${value}`)
  const note = needsPostgres ? ' (postgres only)' : ''
  return `  ${name.padEnd(11)}${about}\n${' '.repeat(13)}${options.join(' ')}${note}`
}

export const HELP = `Usage: npm run bench -- [MEASURE…] [embedded] [postgres] [OPTION…]

Measures, with the options that size them. With none named: ${USUAL.join(', ')}.
${Object.entries(MEASURES).map(describe).join('\n')}
  all        Every one of these.

With no database named, both are measured.
--profile DIR writes a V8 CPU profile of each measured window (memory has none).`

function sizeFrom(option: Size, typed: string) {
  const size = Number(typed)
  if (/^\d+$/.test(typed) && size >= 1 && size <= LARGEST) return size
  throw new Error(`--${option} takes a whole number from 1 to ${LARGEST}, not "${typed}"`)
}

export function readCommand(args: string[]) {
  const text = { type: 'string' } as const
  const sizeOptions = Object.fromEntries(SIZES.map((size) => [size, text]))
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      ...(sizeOptions as Record<Size, typeof text>),
      profile: text,
      help: { type: 'boolean', short: 'h' },
    },
  })
  const unknown = positionals.find((word) => !NAMES.includes(word))
  if (unknown !== undefined) {
    throw new Error(`"${unknown}" is no measure or database; choose from ${NAMES.join(', ')}`)
  }
  const named = (all: string[], usual: string[]) => {
    const chosen = all.filter((name) => positionals.includes(name))
    return chosen.length ? chosen : usual
  }
  const everything = positionals.includes('all')
  const measures = named(Object.keys(MEASURES), USUAL)
  const asked = named(SERVERS, SERVERS) as ServerName[]

  const plans = Object.entries(MEASURES).flatMap(([name, measure]) => {
    if (!everything && !measures.includes(name)) return []
    const servers = asked.filter((server) => server === 'postgres' || !measure.needsPostgres)
    if (!servers.length) {
      if (!everything) throw new Error(`${name} runs on postgres only`)
      console.error(`Leaving out ${name}, which runs on postgres only.`)
      return []
    }
    const sizes = { ...measure.sizes } as Record<Size, number>
    for (const option of SIZES) {
      const typed = values[option]
      if (typed !== undefined && option in sizes) sizes[option] = sizeFrom(option, typed)
    }
    return [{ name, measure: measure as Measure<Size>, sizes, servers }]
  })
  const idle = SIZES.find((size) => size in values && !plans.some(({ sizes }) => size in sizes))
  if (idle) throw new Error(`none of the chosen measures takes --${idle}; see --help`)
  return { help: values.help, plans, profileFolder: values.profile }
}
