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
    const { path } = getLocation(source, fault.offset)
    throw new JsonFault(start + fault.offset, path, fault.cause)
  }
  return {
    value: JSON.parse(source),
    offsetOf: (path) => start + (tree ? locate(tree, path).offset : 0),
  }
}

function explain(source: string, { error, offset, length }: ParseError) {
  const found = length ? quote(source.slice(offset, offset + length)) : 'the end of the script'
  // What is missing belongs after the last thing typed, which may be on an earlier line.
  const before = source.slice(0, offset).trimEnd()
  const missing = (cause: string) => ({ offset: before.length || offset, cause })
  const wrong = (cause: string) => ({ offset, cause })
  const { offset: at, cause } = (() => {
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
        return missing(`expected a field’s name, not ${found}; is a comma left over?`)
      case 'ValueExpected':
        return missing(`expected a value, not ${found}`)
      case 'InvalidCommentToken':
        return wrong('JSON has no comments')
      case 'UnexpectedEndOfString':
        return wrong('a closing " is missing')
      case 'InvalidSymbol':
        return wrong(`unexpected ${found}; names go in straight double quotes`)
      default:
        return wrong(`cannot read ${found}`)
    }
  })()
  return { offset: at, cause: `broken JSON: ${cause}` }
}

/** JSON.parse would silently keep the last of two. */
function repeatedField(node: Node): { offset: number; cause: string } | undefined {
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
  const child =
    node.type === 'object' && typeof step === 'string'
      ? node.children?.findLast(({ children }) => sameName(children?.[0]?.value, step))
          ?.children?.[1]
      : node.type === 'array' && typeof step === 'number' && node.children?.[step]
  return child ? locate(child, rest) : node
}
