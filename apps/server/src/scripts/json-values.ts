import { quote, sameName } from '@wandplay/rules'
import { createScanner, getLocation, type JSONPath, visit } from 'jsonc-parser'
import { explainSyntax, type Flaw } from './json-syntax.ts'

/** Far past any script, and far short of what would overflow the parser's stack. */
const MAX_DEPTH = 64

type Path = readonly PropertyKey[]

/** One JSON value of a text that may hold many. */
interface JsonValue {
  value: unknown
  /** How much of the text came before it. */
  start: number
  /** Where a part of the value stands in the whole text, or failing that its nearest parent. */
  offsetOf(path: Path): number
}

export class JsonFault extends Error {
  constructor(
    readonly offset: number,
    /** The part of its value that the fault is in. */
    readonly path: Path,
    message: string,
    /** Where broken JSON began, since a bracket left open is only noticed further on. */
    readonly start = offset,
  ) {
    super(message)
  }
}

export const lineAt = (text: string, offset: number) =>
  text.slice(0, offset).split(/\r\n?|\n/).length

/** Reads JSON values that follow one another, however they are spread over lines. */
export function* jsonValues(text: string): Generator<JsonValue> {
  const scanner = createScanner(text, true)
  let start = 0
  let depth = 0
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const token = text.charAt(scanner.getTokenOffset())
    if ('{['.includes(token)) depth++
    if ('}]'.includes(token)) depth--
    if (depth > 0) continue
    yield parse(text.slice(start, scanner.getPosition()), start)
    start = scanner.getPosition()
  }
  if (text.slice(start).trim()) yield parse(text.slice(start), start)
}

function parse(source: string, start: number): JsonValue {
  const refuse = ({ offset, cause }: Flaw, from = offset): never => {
    throw new JsonFault(start + offset, getLocation(source, offset).path, cause, start + from)
  }
  // JSON.parse says neither where it failed nor that a field came twice, so this goes first.
  const open: Set<string>[] = []
  const begin = (offset: number) => {
    if (open.push(new Set()) <= MAX_DEPTH) return
    refuse({ offset, cause: `brackets nest over ${MAX_DEPTH} deep` })
  }
  const visitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onObjectProperty(name: string, offset: number) {
      if (open.at(-1)?.has(name)) refuse({ offset, cause: `${quote(name)} is given twice` })
      open.at(-1)?.add(name)
    },
    onError: (error: number, offset: number, length: number) =>
      refuse(explainSyntax(source, { error, offset, length }), source.search(/[^ \t\r\n]/)),
  }
  visit(source, visitor, { disallowComments: true })
  return { value: JSON.parse(source), start, offsetOf: (path) => start + locate(source, path) }
}

function locate(source: string, path: Path): number {
  let found = 0
  const meet = (offset: number, here: JSONPath) => {
    const onTheWay =
      here.length <= path.length &&
      here.every((step, depth) => sameName(String(step), String(path[depth])))
    if (onTheWay) found = offset
  }
  visit(source, {
    onObjectBegin: (offset, _length, _line, _column, here) => meet(offset, here()),
    onArrayBegin: (offset, _length, _line, _column, here) => meet(offset, here()),
    onLiteralValue: (_value, offset, _length, _line, _column, here) => meet(offset, here()),
  })
  return found
}
