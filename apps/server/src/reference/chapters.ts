/** The document's tags, in reading order. A call belongs to the first whose `paths` it fits. */
const CHAPTERS = [
  {
    name: 'Identity',
    description: 'Guests, accounts and the tokens that stand for them.',
    paths: /^\/api\/(guests|accounts|sessions|recoveries|me(?!\/(kits|tokens|bot)))\b/,
  },
  {
    name: 'Matches',
    description: 'Make, join, read and review a match. Moves go over the socket.',
    paths: /^\/api\/(matches|lobby|turns|key)\b/,
  },
  {
    name: 'Ladder',
    description: 'Ratings, ranks and profiles.',
    paths: /^\/api\/(ladder|players|reports)\b/,
  },
  {
    name: 'Bots',
    description: 'API tokens, and accounts that programs play.',
    paths: /^\/api\/(bots|me\/(tokens|bot))\b/,
  },
  {
    name: 'Tournaments',
    description: 'Knockout and Swiss events.',
    paths: /^\/api\/tournaments\b/,
  },
  {
    name: 'Tables',
    description: 'A game master’s table, with its characters and encounters.',
    paths: /^\/api\/(tables|handbook)\b/,
  },
  {
    name: 'Kits and the forge',
    description: 'What a player brings to a duel, and the making of wands.',
    paths: /^\/api\/(forge|me\/kits)\b/,
  },
  {
    name: 'Administration',
    description: 'For administrators only. Each act is logged.',
    paths: /^\/api\/admin\b/,
  },
  { name: 'Server', description: 'Its health, and this document.', paths: /^/ },
]

export const TAGS = CHAPTERS.map(({ name, description }) => ({ name, description }))

export const tagsOf = (url: string) =>
  CHAPTERS.filter(({ paths }) => paths.test(url))
    .slice(0, 1)
    .map(({ name }) => name)
