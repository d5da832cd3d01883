import type { View } from '../../../packages/protocol/src/index.ts'
import { sumOf } from '../../../packages/rules/src/index.ts'
import type { Clients } from '../clients.ts'
import type { Measure } from '../measure.ts'
import { discipline, Member } from '../member.ts'
import { atMost, type Table } from '../report.ts'
import type { Subject } from '../subject.ts'
import { inTime, upTo } from '../waiting.ts'

const ROUNDS = 5
const PAIRS = 20
/** The two kinds take turns, so that a busy moment of the machine's falls on both. */
const TURNS = 4

type Pair = [Member, Member]
type Seated = [Member, View]

const KINDS = {
  async friendly([host, guest]: Pair): Promise<Seated[]> {
    const { view } = await host.send('create', { discipline })
    return [
      [host, view],
      [guest, (await guest.send('sit', { match: view.id })).view],
    ]
  },
  rated: (pair: Pair) =>
    Promise.all(pair.map(async (member): Promise<Seated> => [member, await member.seek()])),
}

type Kind = keyof typeof KINDS

/** Plays these duels together. Gives the statements that their endings took. */
async function play(subject: Subject, kind: Kind, pairs: Pair[]) {
  const seated = (await inTime('pairing', Promise.all(pairs.map(KINDS[kind])))).flat()
  if (seated.some(([, view]) => view.stakes.rated !== (kind === 'rated')))
    throw new Error('two accounts met too often to be rated; lower --duels')
  await Promise.all(
    seated.map(async ([member, view]) => {
      for (let round = 1; round <= ROUNDS; round++) await member.move(view, round)
    }),
  )
  const before = await subject.sample()
  await inTime('the endings', Promise.all(seated.map(([member, view]) => member.finish(view))))
  const after = await subject.sample()
  await Promise.all(seated.map(([member, { id }]) => member.send('unwatch', { match: id })))
  return after.statements - before.statements
}

async function compare(subject: Subject, duels: number) {
  const members = await Member.enrolMany(subject.clients[0] as Clients, 2 * PAIRS)
  let met = 0
  /** Each meets a different one every time, since only ten a day between two are rated. */
  function nextPair() {
    const [lap, place] = [Math.floor(met / PAIRS), met++ % PAIRS]
    return [members[place], members[PAIRS + ((place + lap) % PAIRS)]] as Pair
  }

  const rows: Table = {}
  for (const atOnce of [1, PAIRS]) {
    const waves = Math.ceil(duels / TURNS / atOnce)
    const taken = { friendly: [] as Spent[], rated: [] as Spent[] }
    // The first turn only warms the server up.
    for (let turn = 0; turn <= TURNS; turn++) {
      for (const kind of ['friendly', 'rated'] as const) {
        let endings = 0
        const spent = await subject.meter(async () => {
          for (const _ of upTo(waves))
            endings += await play(subject, kind, upTo(atOnce).map(nextPair))
        }, `${kind} ${atOnce}`)
        if (turn > 0) taken[kind].push({ ...spent, endings })
      }
    }
    const each = (kind: Kind, key: keyof Spent) =>
      sumOf(taken[kind].map((spent) => spent[key])) / (TURNS * waves * atOnce)
    const cpu = (kind: Kind) => (each(kind, 'cpu') + each(kind, 'databaseCpu')) / 1000
    rows[`${subject.name}, ${atOnce} at once`] = {
      'friendly ms': cpu('friendly'),
      'rated ms': cpu('rated'),
      '× friendly': cpu('rated') / cpu('friendly'),
      target: atMost(2, cpu('rated') / cpu('friendly')),
      ...(subject.name === 'embedded' && {
        'friendly statements': each('friendly', 'statements'),
        'rated statements': each('rated', 'statements'),
        'in its ending': each('rated', 'endings'),
      }),
    }
  }
  return rows
}

type Spent = Awaited<ReturnType<Subject['meter']>> & { endings: number }

export const rated: Measure<'duels'> = {
  about: `A rated duel of ${ROUNDS} rounds, from the seek to the settled ratings, against a friendly one.`,
  sizes: { duels: 160 },
  async take({ sizes, servers, on }) {
    const table: Table = {}
    for (const name of servers)
      Object.assign(table, await on(name, (subject) => compare(subject, sizes.duels)))
    return table
  },
}
