import { Help } from 'commander'
import { describeSetting, type SettingName } from '../platform/runtime/settings.ts'

interface Manual {
  note?: string
  settings?: readonly SettingName[]
  examples: string[]
  /** What the exit codes 0 and 1 mean. */
  exits: [string, string]
}

const WIDTH = 80

function table(rows: [term: string, meaning: string][]) {
  const layout = new Help()
  const termWidth = Math.max(...rows.map(([term]) => term.length))
  return rows.map(([term, meaning]) => layout.formatItem(term, termWidth, meaning, layout))
}

const section = (title: string, lines: string[]) =>
  lines.length > 0 && [`${title}:`, ...lines].join('\n')

/** What a command's help says after its arguments and options. */
export const help =
  ({ note, settings = [], examples, exits }: Manual) =>
  () => {
    const parts = [
      note && new Help().boxWrap(note, WIDTH),
      section(
        'Settings, from the environment',
        table(settings.map((name) => [name, describeSetting(name)])),
      ),
      section(
        'Examples',
        examples.map((example) => `  ${example}`),
      ),
      section('Exit codes', table(exits.map((meaning, code) => [String(code), meaning]))),
    ]
    return `\n${parts.filter(Boolean).join('\n\n')}`
  }
