import { getLocation, type JSONPath, printParseErrorCode, visit } from 'jsonc-parser'
import { quote, sameName } from '../schema.ts'

// Each is far past any script or record, and short of what would fill a small stack or heap.
const MAX_DEPTH = 64
const MAX_NAMES = 1000
const MAX_ESCAPES = 100_000
const MAX_VALUES = 2_000_000
const MAX_BRACKETS = 750_000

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

export function lineAt(text: string, offset: number) {
  let line = 1
  for (const _ of text.slice(0, offset).matchAll(/\r\n?|\n/g)) line++
  return line
}

/** Reads JSON values that follow one another, however they are spread over lines. */
export function* jsonValues(text: string): Generator<JsonValue> {
  // The parser builds a text piece by piece, so its escapes must be counted before that sees them.
  let escapes = 0
  for (const { 1: closed, index } of text.matchAll(/\\.[^\\"]*("?)/g)) {
    escapes = closed ? 0 : escapes + 1
    if (escapes > MAX_ESCAPES) throw new JsonFault(index, [], 'this text is too long')
  }
  for (let next = text.search(/\S/); next >= 0 && next < text.length; ) {
    const start = next
    next += measure(text.slice(start), start)
    const source = text.slice(start, next)
    yield { value: JSON.parse(source), start, offsetOf: (path) => start + locate(source, path) }
  }
}

/** The first value's length. JSON.parse has no limits, gives no line, and lets a field come twice. */
function measure(source: string, start: number) {
  const refuse = (offset: number, cause: string, from = offset) => {
    throw new JsonFault(start + offset, getLocation(source, offset).path, cause, start + from)
  }
  const open: Set<string>[] = []
  const names = new Set<string>()
  let [values, brackets, end] = [0, 0, source.length]
  const count = (offset: number) => {
    if (++values > MAX_VALUES || brackets > MAX_BRACKETS || names.size > MAX_NAMES) {
      refuse(offset, 'too many entries')
    }
  }
  const begin = (offset: number) => {
    brackets++
    count(offset)
    if (open.push(new Set()) > MAX_DEPTH) refuse(offset, `brackets nest over ${MAX_DEPTH} deep`)
  }
  const visitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onLiteralValue: (_: unknown, offset: number) => count(offset),
    onObjectProperty(name: string, offset: number) {
      if (open.at(-1)?.has(name)) refuse(offset, `${quote(name)} is given twice`)
      open.at(-1)?.add(name)
      names.add(name)
    },
    onError(code: number, offset: number, length: number) {
      const error = printParseErrorCode(code)
      if (error === 'EndOfFileExpected') {
        end = offset
        return
      }
      const cause = error.replace(/\B[A-Z]/g, ' $&').toLowerCase()
      const found = length ? quote(source.slice(offset, offset + length)) : 'the end of the file'
      // What is missing belongs after the last thing typed, which may be on an earlier line.
      const at = error.endsWith('Expected') ? source.slice(0, offset).trimEnd().length : offset
      refuse(at, `broken JSON: ${cause} at ${found}`, 0)
    },
  }
  visit(source, visitor, { disallowComments: true })
  return end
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
