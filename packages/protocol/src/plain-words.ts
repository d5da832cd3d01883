import { capitalised, readIssue, spelledOut } from '@wandplay/rules'
import type { ErrorCode, Problem } from './errors.ts'

// A refusal's message is for a programmer, and names the field. These are the words for a player.

const NOWHERE = 'There is nothing at this address. Check that the link is whole.'
const SIGNED_OUT = 'You have been signed out. Sign in again, or reload the page.'

const BY_CODE: Partial<Record<ErrorCode, string>> = {
  'auth.required': SIGNED_OUT,
  'auth.bad_token': SIGNED_OUT,
  'request.not_found': NOWHERE,
  'request.too_large': 'That is too much to send at once. Shorten it.',
}

/** The fields that people know by another name than their own. */
const TITLES = new Map(
  Object.entries({
    around: 'name',
    bestOf: 'length of a series',
    code: 'recovery code',
    current: 'current password',
    endsAt: 'end time',
    invite: 'name',
    minimumDuels: 'least number of duels',
    npc: 'NPC mark',
    roundMinutes: 'length of a round',
    rounds: 'number of rounds',
    startsAt: 'start time',
    values: 'roll',
    words: 'incantation',
  }),
)

export const inWords = (field: string) => TITLES.get(field) ?? spelledOut(field)

type Rewording = [cause: RegExp, words: (subject: string, ...found: string[]) => string]

/** The causes that are in a schema's words. The first that fits is taken. */
const REWORDINGS: Rewording[] = [
  [/^expected a (whole number from \S+ to [^,]+)/, (it, range) => `${it} must be a ${range}`],
  [/^Too big: .*?(\d+) characters/, (it, most) => `${it} can have at most ${most} characters`],
  [/^Too big/, (it) => `${it} is too large`],
  [/^Too small/, (it) => `${it} is too small`],
  [/^missing|received undefined$|not nothing$/, (it) => `${it} is missing`],
  [/^expected true or false/, (it) => `${it} must be true or false`],
  [/^(expected|Invalid)/, (it) => `${it} is missing, or cannot be read`],
  [/^unknown field (".*?")/, (_, name) => `${name} does not belong there`],
  [/^cannot hold (control|characters that)/, (it) => `${it} cannot hold invisible characters`],
  [/^(cannot|can|needs|must) /, (it, _, cause) => `${it} ${cause}`],
]

function wordIssue(message: string) {
  const { path, cause } = readIssue(message)
  if (path.length === 0 && !/^[a-z]|^Invalid/.test(cause)) return message
  const field = path.findLast((step) => typeof step === 'string') ?? 'request'
  if (/^(id|match|tournament)$/.test(path.join()) || /valid url/.test(cause)) return NOWHERE

  const subject = `the ${inWords(field)}`
  const [reworded = cause] = REWORDINGS.flatMap(([pattern, words]) => {
    const found = pattern.exec(cause)
    return found ? words(subject, ...found.slice(1), cause) : []
  })
  // Of several duelists or characters, which one.
  const [list, index] = path
  const several = /^(duelists|characters|seats)$/.test(`${list}`) && typeof index === 'number'
  const whose = several ? `${`${list}`.slice(0, -1)} ${index + 1}: ` : ''
  return capitalised(whose + reworded)
    .replace(/\bhp\b/g, 'HP')
    .replace(/(?<![.!?])$/, '.')
}

/** What to show a person in place of a refusal's message, if that will not do as it is. */
export function inPlainWords({ code, message }: Problem): string | undefined {
  const plain = /^(request|move)\.invalid$/.test(code) ? wordIssue(message) : BY_CODE[code]
  return plain === message ? undefined : plain
}
