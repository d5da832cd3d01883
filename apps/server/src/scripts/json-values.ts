import { quote, sameName } from '@wandplay/rules'
import {
  createScanner,
  getLocation,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser'

/** Far past any script, and far short of what would overflow the parser's stack. */
const MAX_DEPTH = 64

type Path = readonly PropertyKey[]

/** One JSON value of a text that may hold many. */
export interface JsonValue {
  value: unknown
  /** Where a part of the value stands in the whole text, or failing that its nearest parent. */
  offsetOf(path: Path): number
}

export class JsonFault extends Error {
  constructor(
    readonly offset: number,
    /** The part of its value that the fault is in. */
    readonly path: Path,
    message: string,
  ) {
    super(message)
  }
}

/** Reads JSON values that follow one another, however they are spread over lines. */
export function* jsonValues(text: string): Generator<JsonValue> {
  const scanner = createScanner(text, true)
  let start = 0
  let depth = 0
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const token = text.charAt(scanner.getTokenOffset())
    if ('{['.includes(token)) depth++
    if ('}]'.includes(token)) depth--
    if (depth > MAX_DEPTH) {
      throw new JsonFault(scanner.getTokenOffset(), [], `brackets nest over ${MAX_DEPTH} deep`)
    }
    if (depth > 0) continue
    yield parse(text.slice(start, scanner.getPosition()), start)
    start = scanner.getPosition()
  }
  if (text.slice(start).trim()) yield parse(text.slice(start), start)
}

function parse(source: string, start: number): JsonValue {
  const errors: ParseError[] = []
  const tree = parseTree(source, errors, { disallowComments: true })
  const fault = errors[0] ? explain(source, errors[0]) : tree && repeatedField(tree)
  if (fault) {
    throw new JsonFault(start + fault.offset, getLocation(source, fault.offset).path, fault.cause)
  }
  return {
    value: JSON.parse(source),
    offsetOf: (path) => start + (tree ? locate(tree, path).offset : 0),
  }
}

interface Flaw {
  offset: number
  cause: string
}

function explain(source: string, { error, offset, length }: ParseError): Flaw {
  const found = length ? quote(source.slice(offset, offset + length)) : 'the end of the script'
  const wrong = (cause: string) => ({ offset, cause: `broken JSON: ${cause}` })
  // What is missing belongs after the last thing typed, which may be on an earlier line.
  const missing = (cause: string) => ({
    ...wrong(cause),
    offset: source.slice(0, offset).trimEnd().length || offset,
  })
  switch (printParseErrorCode(error)) {
    case 'CommaExpected':
      return missing('a comma or a closing bracket is missing')
    case 'ColonExpected':
      return missing('a colon is missing after the field’s name')
    case 'CloseBraceExpected':
      return missing('a closing } is missing')
    case 'CloseBracketExpected':
      return missing('a closing ] is missing')
    case 'PropertyNameExpected':
    case 'ValueExpected':
      return source.slice(0, offset).trimEnd().endsWith(',')
        ? missing(`a comma is followed by ${found}`)
        : missing(`a value is missing before ${found}`)
    case 'InvalidCommentToken':
      return wrong('JSON has no comments')
    case 'UnexpectedEndOfString':
      return wrong('a closing " is missing')
    case 'InvalidSymbol':
      return wrong(`unexpected ${found}; names go in straight double quotes`)
    default:
      return wrong(`cannot read ${found}`)
  }
}

/** JSON.parse would silently keep the last of two. */
function repeatedField(node: Node): Flaw | undefined {
  const seen = new Set<unknown>()
  for (const child of node.children ?? []) {
    if (child.type === 'property') {
      const name = child.children?.[0]?.value
      if (seen.has(name)) return { offset: child.offset, cause: `${quote(name)} is given twice` }
      seen.add(name)
    }
    const repeated = repeatedField(child)
    if (repeated) return repeated
  }
  return undefined
}

function locate(node: Node, [step, ...rest]: Path): Node {
  const child = step === undefined ? undefined : childOf(node, step)
  return child ? locate(child, rest) : node
}

function childOf({ type, children = [] }: Node, step: PropertyKey): Node | undefined {
  if (typeof step === 'number') return type === 'array' ? children[step] : undefined
  if (type !== 'object') return undefined
  const field = children.findLast((field) => sameName(field.children?.[0]?.value, String(step)))
  return field?.children?.[1]
}
