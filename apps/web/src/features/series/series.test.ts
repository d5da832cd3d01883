import { conduct, openDraw, pendingIn, withDuels, withOutcomes } from '@wandplay/rules/tournament'
import { expect, test } from 'vitest'
import { boardsIn, placePath } from '../../data/boards.ts'
import { seatedIn, topBoard } from './board.ts'
import { tellOccasion, tellPairing, tellStakes } from './wording.ts'

const NAMES = ['Ash', 'Birch', 'Cedar', 'Dock']

/** A tournament as the server would give it, which the real rules move on. */
function cup(format, size, bestOf) {
  let draw = conduct(openDraw({ format, bestOf, rounds: null }, size), new Set(), 0)
  let duels = 0
  const entrants = NAMES.slice(0, size).map((name) => ({ player: { name, bot: false } }))
  const shown = () => {
    const status = pendingIn(draw).length > 0 ? 'running' : 'over'
    return { ...draw, status, entrants, entrantCount: size }
  }
  /** The next duel of that seed's series, which they win unless it is `drawn`. */
  function fight(seed, drawn = false) {
    const match = `duel ${++duels}`
    const series = pendingIn(draw).find(({ entrants }) => entrants.includes(seed))
    const outcome = { winner: drawn ? null : seed, unattended: false }
    draw = withOutcomes(withDuels(draw, new Map([[series, match]])), new Map([[match, outcome]]))
    draw = conduct(draw, new Set(), 0)
  }
  return { fight, top: () => topBoard(shown()), first: () => boardsIn(shown())[0] }
}

test('the stakes of a final follow its score, and the names their wizards', () => {
  const { fight, top } = cup('knockout', 2, 3)
  expect(tellOccasion(top())).toBe('Final · Best of 3')
  expect(tellStakes(top())).toBe('The winner takes the cup.')
  fight(1)
  expect(tellStakes(top())).toBe('Birch needs one more win. The winner takes the cup.')
  fight(0)
  expect(tellStakes(top())).toBe('One duel decides it. The winner takes the cup.')
  fight(0, true)
  expect(tellStakes(top())).toBe('Sudden death. The winner takes the cup.')
  fight(0)
  expect(tellStakes(top())).toBe('Ash takes the cup, by 2 duels to 1.')
  expect(['duel 1', 'duel 2'].map((match) => seatedIn(top(), match))).toEqual([
    [0, 1],
    [1, 0],
  ])
})

test('a long series has no match point until one more win would settle it', () => {
  const { fight, top } = cup('knockout', 2, 5)
  fight(0)
  expect(tellStakes(top())).toBe('The winner takes the cup.')
  fight(0)
  expect(tellStakes(top())).toMatch(/^Ash needs one more win/)
})

test('the top board goes through a round, best first, and ends on the final', () => {
  const { fight, top, first } = cup('knockout', 4, 1)
  expect(tellPairing(top())).toBe('Ash vs Dock')
  expect(tellStakes(top())).toBe('The winner goes through to the final.')
  fight(3)
  expect(tellStakes(first())).toBe('Dock goes through to the final.')
  expect(tellPairing(top())).toBe('Birch vs Cedar')
  fight(1)
  fight(1)
  expect([placePath(top()), tellStakes(top())]).toEqual(['/2/1', 'Birch takes the cup.'])
})

test('a bye is never the top board, and in a Swiss the leaders are', () => {
  expect(tellPairing(cup('knockout', 3, 1).top())).toBe('Birch vs Cedar')
  const { fight, top } = cup('swiss', 4, 1)
  fight(2)
  fight(3)
  expect(top().series.entrants.toSorted()).toEqual([2, 3])
  expect(tellStakes(top())).toMatch(/^The winner gains a point: \w+ has 1, and \w+ has 1\.$/)
})

test('the top board leaves an idle leader for live play, and stays with it', () => {
  const { tournament } = cup('swiss', 4, 1).top()
  const begun = (series, board) => ({
    ...series,
    nextAt: null,
    duels: [{ match: `at ${board + 1}` }],
  })
  const rounds = [tournament.rounds[0].map(begun)]
  const top = (live, held) => placePath(topBoard({ ...tournament, rounds }, live, held))
  expect(top([])).toBe('/1/1')
  expect(top(['at 1', 'at 2'])).toBe('/1/1')
  expect(top(['at 2'], '/1/1')).toBe('/1/2')
  expect(top(['at 1', 'at 2'], '/1/2')).toBe('/1/2')
  expect(top([], '/1/2')).toBe('/1/2')
  expect(top(['at 1'], '/1/2')).toBe('/1/1')
})

test('the top board stays with a series whose next duel is not yet known to be live', () => {
  const { tournament } = cup('swiss', 4, 3).top()
  const [first, second] = tournament.rounds[0]
  const rounds = [
    [
      { ...first, nextAt: null, duels: [{ match: 'just ended' }, { match: 'just begun' }] },
      { ...second, nextAt: null, duels: [{ match: 'other' }] },
    ],
  ]
  expect(placePath(topBoard({ ...tournament, rounds }, ['just ended', 'other'], '/1/1'))).toBe(
    '/1/1',
  )
})

test('a pause is told, and a corrected result is not passed off as the score', () => {
  const { fight, top } = cup('knockout', 2, 3)
  fight(0)
  const board = top()
  expect(tellStakes({ ...board, tournament: { ...board.tournament, paused: true } })).toBe(
    'The tournament is paused.',
  )
  const verdict = { winner: 1, by: 'duels', corrected: true }
  expect(tellStakes({ ...board, series: { ...board.series, verdict } })).toBe(
    'Birch takes the cup, by the organiser’s ruling.',
  )
})
