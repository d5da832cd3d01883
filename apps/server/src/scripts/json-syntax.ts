import { quote } from '@wandplay/rules'
import { type ParseError, printParseErrorCode } from 'jsonc-parser'

export interface Flaw {
  offset: number
  cause: string
}

/** A syntax error in words for someone who typed the file by hand. */
export function explainSyntax(source: string, { error, offset, length }: ParseError): Flaw {
  const token = source.slice(offset, offset + length)
  const found = token ? quote(token) : 'the end of the file'
  const before = source.slice(0, offset).trimEnd()
  const wrong = (cause: string) => ({ offset, cause: `broken JSON: ${cause}` })
  // What is missing belongs after the last thing typed, which may be on an earlier line.
  const missing = (cause: string) => ({ ...wrong(cause), offset: before.length })

  switch (printParseErrorCode(error)) {
    case 'CommaExpected':
      return missing(`a comma or a closing bracket is missing before ${found}`)
    case 'ColonExpected':
      return missing('a colon is missing after the field’s name')
    case 'CloseBraceExpected':
      return missing('a closing } is missing')
    case 'CloseBracketExpected':
      return missing('a closing ] is missing')
    case 'PropertyNameExpected':
    case 'ValueExpected':
      if (before.endsWith(',')) return missing(`a comma is followed by ${found}`)
      return token ? wrong(`unexpected ${found}`) : missing('the file ends too soon')
    case 'InvalidCommentToken':
      return wrong('JSON has no comments')
    case 'UnexpectedEndOfString':
      return wrong('a closing " is missing')
    case 'InvalidSymbol':
      return /^[\p{L}\p{Quotation_Mark}]/u.test(token)
        ? wrong(
            `unexpected ${found}; text goes in straight double quotes, and true, false and null in lower case`,
          )
        : wrong(`unexpected ${found}`)
    default:
      return wrong(`cannot read ${found}`)
  }
}
