import type { View } from '@wandplay/protocol'
import { describeResult, disciplineById, partiesOf, toldApart } from '@wandplay/rules'
import { toMarkdown } from 'mdast-util-to-markdown'

type Block = Extract<Parameters<typeof toMarkdown>[0], { type: 'root' }>['children'][number]

// Everything goes in as a text node, which the library escapes. A space of no width breaks up what
// many viewers would otherwise turn into a link or a strike-through.
const text = (value: string) => [
  { type: 'text' as const, value: value.replace(/(:(?=\/\/)|www(?=\.)|@|~)/gi, '$1\u200b') },
]
const heading = (depth: 1 | 2, value: string): Block => ({
  type: 'heading',
  depth,
  children: text(value),
})
const paragraph = (value: string) => ({ type: 'paragraph' as const, children: text(value) })
const aside = (value: string): Block => ({ type: 'blockquote', children: [paragraph(value)] })
const list = (items: string[]): Block => ({
  type: 'list',
  spread: false,
  children: items.map((item) => ({ type: 'listItem', children: [paragraph(item)] })),
})

/** A match as Markdown, for a campaign's notes. It is made from a view, so it tells no more than that. */
export function accountOf({ seats, rounds, result, table, ...view }: View): string {
  const discipline = disciplineById(view.discipline)
  const names = toldApart(
    seats.map(({ character, player }) => character ?? player?.name ?? 'An open seat'),
  )
  const sides = seats.map(({ side }) => side)
  const parties = partiesOf(names, sides)
  const rulings = new Map<number, Block[]>()
  for (const { round, text, private: secret } of table?.rulings ?? []) {
    const ruling = aside(secret ? `${text} (The players were not told this.)` : text)
    rulings.set(round, [...(rulings.get(round) ?? []), ruling])
  }
  const undone = new Set(rounds.map(({ takesBack }) => takesBack))

  const told = rounds.flatMap(({ round, takesBack, events, dice }) => {
    const before = rulings.get(round) ?? []
    if (takesBack) return before
    const sentences = events.flatMap((event) => discipline.narrate(event, names))
    const real = dice.some(({ typed }) => typed) ? ['Real dice were typed in for this round.'] : []
    const title = `Round ${round}${undone.has(round) ? ' (taken back)' : ''}`
    return [...before, heading(2, title), list([...sentences, ...real])]
  })
  const children: Block[] = [
    heading(1, table ? `${table.name}: ${discipline.title}` : discipline.title),
    paragraph(`${parties.join(' against ')}.`),
    ...told,
    ...(rulings.get(rounds.length + 1) ?? []),
    heading(2, 'Outcome'),
    paragraph(result ? describeResult(result, names, sides) : 'The duel is still open.'),
  ]
  return toMarkdown({ type: 'root', children }, { bullet: '-' })
}
