import { RANK_TITLES, type Rank } from '@wandplay/rules'
import {
  MOVE_TITLES,
  MOVES,
  type Move,
  type Pair,
  STROKE_NAMES,
  STROKES,
  type Stroke,
  wizardly,
} from '@wandplay/rules/wizardly'
import type { Library } from '../analyst.ts'
import { markdownTable, percent } from '../markdown.ts'
import { wizardlyAnalyst } from './analyst.ts'
import { apprentice } from './apprentice.ts'
import { npc } from './npc.ts'
import {
  bestPlay,
  ownLibrary,
  type PlayedDuel,
  type Player,
  playtest,
  randomLegal,
  repeating,
} from './playtest.ts'
import { againstBestResponse } from './solver/best-response.ts'
import { Board, SIZE } from './solver/board.ts'
import { Solution } from './solver/solution.ts'
import { solve } from './solver/solve.ts'
import { archmage, mentalist, searcher } from './thinkers.ts'

/** A duel between Masters takes far longer to play, so fewer are. */
const MASTERS_SHARE = 1 / 5

const openingOf = (setup: object) => wizardly.start(wizardly.setup.parse(setup))

const table = (title: string, heading: string[], rows: string[][]) =>
  `### ${title}\n\n${markdownTable(heading, rows)}`

const lands = (stroke: Stroke) => (duel: PlayedDuel) =>
  duel.rounds
    .flatMap(({ events }) => events.flatMap(({ plays }) => plays))
    .some((play) => play?.stroke?.complete && play.stroke.stroke === stroke)

/** Each as a name, a method and a figure. */
async function figuresOf(library: Library, disgrace: boolean, duels: number) {
  const { solution } = await library.consult(wizardlyAnalyst, disgrace ? 'disgrace' : 'level')
  const { mix, payoffs } = solution.dilemma(openingOf({ rules: { disgrace } }), 0)
  const after = (first: Move, second: Move) =>
    payoffs[MOVES.indexOf(first) * SIZE + MOVES.indexOf(second)] ?? 0
  const setup = { rules: { disgrace, roundLimit: null } }
  const best = bestPlay(solution)
  const mirror = await playtest({ library, setup, players: [best, best] }, duels)
  const uneven = await playtest({ library, setup, players: [best, randomLegal] }, duels)
  const guaranteed = againstBestResponse(solution, { disgrace }, 1)
  const endedBy = (ending: string) => mirror.mean(({ result }) => result.by === ending)

  const solved = (name: string, share: number) => [name, 'solved', percent(share)] as const
  const simulated = (name: string, share: number) => [name, 'simulated', percent(share)] as const
  return [
    ...MOVES.map((move, index) => solved(`Opens with ${MOVE_TITLES[move]}`, mix[index] ?? 0)),
    solved('Win chance once Lunge beats Flick in round 1', after('lunge', 'flick')),
    solved('Win chance once Flick beats Dodge in round 1', after('flick', 'dodge')),
    ['Win chance against the best response', 'solved', percent(guaranteed, 2)] as const,
    simulated('Win chance against random legal moves', uneven.firstSeatWins),
    ['Rounds, on average', 'simulated', mirror.rounds.toFixed(1)] as const,
    simulated(
      'Lasts over 60 rounds',
      mirror.mean(({ rounds }) => rounds.length > 60),
    ),
    simulated('Ends by a stun', endedBy('stun')),
    simulated('Ends on +7 Prestige', endedBy('prestige')),
    simulated('Ends in disgrace', endedBy('disgrace')),
    ...STROKE_NAMES.map((stroke) =>
      simulated(`A ${STROKES[stroke].title} lands`, mirror.mean(lands(stroke))),
    ),
  ]
}

async function bestPlayTable(library: Library, duels: number) {
  const disgrace = await figuresOf(library, true, duels)
  const rows = (await figuresOf(library, false, duels)).map(([name, method, figure], row) => [
    name,
    figure,
    disgrace[row]?.[2] ?? '',
    method,
  ])
  return table('Best play', ['Figure', 'Level duel', 'With Disgrace', 'Method'], rows)
}

async function perksTable(library: Library, duels: number) {
  const setupOf = (ranks: Pair<Rank>) => ({ duelists: ranks.map((rank) => ({ rank })) })
  const titleOf = (ranks: Pair<Rank>) => ranks.map((rank) => RANK_TITLES[rank]).join(' against ')
  const solved = (...ranks: Pair<Rank>) => {
    const board = new Board({ ranks })
    const chance = new Solution(board, solve(board)).winChance(openingOf(setupOf(ranks)))
    return [titleOf(ranks), percent(chance), 'solved']
  }
  const simulated = async (...ranks: Pair<Rank>) => {
    const count = Math.ceil(duels * MASTERS_SHARE)
    const players = [searcher, searcher] as const
    const { firstSeatWins } = await playtest({ library, players, setup: setupOf(ranks) }, count)
    return [titleOf(ranks), percent(firstSeatWins), `simulated: ${count} duels by shallow search`]
  }
  return table(
    'What each perk is worth',
    ['Ranks', 'The higher wins', 'Method'],
    [
      solved('skilled', 'basic'),
      solved('expert', 'skilled'),
      await simulated('master', 'expert'),
      await simulated('grand-master', 'master'),
    ],
  )
}

async function opponentsTable(library: Library, duels: number) {
  const challengers: [string, Player][] = [
    [npc.name, npc],
    [apprentice.name, apprentice],
    ['Dodges every round', repeating('dodge')],
    ['The shallow search', searcher],
    [mentalist.name, mentalist],
  ]
  const rows: string[][] = []
  for (const [name, player] of challengers) {
    const { firstSeatWins, rounds } = await playtest(
      { library, players: [player, archmage] },
      duels,
    )
    rows.push([name, percent(firstSeatWins), rounds.toFixed(1), 'simulated'])
  }
  return table('Against the Archmage', ['Challenger', 'Wins', 'Rounds', 'Method'], rows)
}

/** The figures of the Wizardly Duel's balance page, as Markdown. */
export async function wizardlyBalance(duels: number): Promise<string> {
  const library = ownLibrary()
  const tables = [bestPlayTable, perksTable, opponentsTable]
  const written: string[] = []
  for (const write of tables) written.push(await write(library, duels))
  return written.join('\n\n')
}
