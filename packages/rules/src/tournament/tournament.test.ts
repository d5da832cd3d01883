import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  championOf,
  conduct,
  corrected,
  noShowsIn,
  obstacleTo,
  obstacleToCorrecting,
  openDraw,
  pendingIn,
  roundsToMeetAll,
  seatingOf,
  standingsOf,
  withDuels,
  withOutcomes,
} from './index.ts'

const NOBODY = new Set()
const betterSeed = (seated) => Math.min(...seated)

/** Plays a tournament out. `fight` names each duel's winner, and may add to `gone`. */
function play({ size, format, bestOf = 1, rounds = null }, fight = betterSeed, gone = new Set()) {
  let draw = conduct(openDraw({ format, bestOf, rounds }, size), gone, 0)
  for (let duel = 0; pendingIn(draw).length > 0; duel++) {
    const [series] = pendingIn(draw)
    const outcome = { winner: fight(seatingOf(series), gone), unattended: false }
    draw = withDuels(draw, new Map([[series, `${duel}`]]))
    draw = conduct(withOutcomes(draw, new Map([[`${duel}`, outcome]])), gone, 0)
  }
  return draw
}

const pairsOf = (round) =>
  round.map(({ entrants }) => entrants.map((seed) => seed ?? 'bye').join(' v '))
const places = (draw) => standingsOf(draw, NOBODY).map(({ place }) => place)
const inTurn =
  (...winners) =>
  () =>
    winners.shift()

test('in a knockout the best seeds get the byes, and meet last', () => {
  const draw = play({ format: 'knockout', size: 6 })
  expect(draw.rounds.map(pairsOf)).toEqual([
    ['0 v bye', '3 v 4', '1 v bye', '2 v 5'],
    ['0 v 3', '1 v 2'],
    ['0 v 1'],
  ])
  expect(places(draw)).toEqual([1, 2, 3, 3, 5, 5])
})

test('a series stops once its leader cannot be caught, and seats alternate', () => {
  const seatings = []
  const winners = inTurn(1, null, 1, null)
  const draw = play({ format: 'knockout', size: 2, bestOf: 5 }, (seated) => {
    seatings.push(seated.join(''))
    return winners()
  })
  expect(seatings).toEqual(['01', '10', '01', '10'])
  expect(championOf(draw, NOBODY)).toBe(1)
})

test('a level series is drawn in a Swiss; in a knockout it goes to sudden death, then to the seeds', () => {
  const verdict = (format, fight) => play({ format, size: 2, bestOf: 2 }, fight).rounds[0][0]
  expect(verdict('swiss', inTurn(0, 1)).verdict).toEqual({ winner: null, by: 'duels' })
  expect(verdict('knockout', inTurn(0, 1, null, 1)).verdict).toEqual({ winner: 1, by: 'duels' })
  const level = verdict('knockout', () => null)
  expect([level.duels.length, level.verdict]).toEqual([5, { winner: 0, by: 'seeding' }])
})

test('a Swiss opens with the top half against the bottom, and the last seed rests', () => {
  const { rounds } = play({ format: 'swiss', size: 9 })
  expect(pairsOf(rounds[0])).toEqual(['0 v 4', '1 v 5', '2 v 6', '3 v 7', '8 v bye'])
  expect(rounds).toHaveLength(4)
})

test('ties go by Buchholz, then Sonneborn-Berger, then duels, then seed', () => {
  const series = (first, second, winner) => ({
    entrants: [first, second],
    duels: second === null ? [] : [{ outcome: { winner } }],
    verdict: { winner, by: second === null ? 'bye' : 'duels' },
  })
  const rounds = [
    [series(0, 2, 2), series(1, 3, null), series(4, null, 4)],
    [series(2, 4, 4), series(0, 1, 0), series(3, null, 3)],
  ]
  const table = standingsOf({ format: 'swiss', size: 5, rounds }, NOBODY)
  expect(table.map((row) => [row.seed, row.points, row.buchholz, row.berger, row.margin])).toEqual([
    [4, 2, 3, 3, 1],
    [3, 1.5, 2, 1.75, 0],
    [2, 1, 3, 1, 0],
    [0, 1, 1.5, 0.5, 0],
    [1, 0.5, 2.5, 0.75, -1],
  ])
  expect(championOf({ format: 'swiss', size: 5, rounds }, new Set([4]))).toBe(3)
})

test('on equal points, one who stayed comes first, and then one who won by play', () => {
  const order = (draw) => standingsOf(draw, NOBODY).map(({ seed }) => seed)
  const bye = play({ format: 'swiss', size: 3, rounds: 1 })
  expect(order(bye)).toEqual([0, 2, 1])
  // As it stood if it ended under 0.1.0, whose trophy went to the bye.
  expect(order({ ...bye, attendance: undefined })).toEqual([2, 0, 1])

  const opened = conduct(openDraw({ format: 'swiss', bestOf: 1, rounds: null }, 3), NOBODY, 0)
  expect(order(conduct(opened, new Set([1, 2]), 0))).toEqual([0, 2, 1])
})

test('one who never moved is no champion, and stands below any other who scored', () => {
  const idle = (draw, seeds) => ({ ...draw, attendance: { gone: [], idle: seeds } })
  const drawn = play({ format: 'swiss', size: 3, rounds: 1 }, () => null)
  expect(standingsOf(idle(drawn, [2]), NOBODY).map(({ seed }) => seed)).toEqual([0, 1, 2])
  expect(championOf(idle(drawn, [0, 1, 2]), NOBODY)).toBeNull()
  expect(championOf(idle(play({ format: 'knockout', size: 2 }), [0]), NOBODY)).toBeNull()
})

test('a corrected winner goes on in a knockout, unless the bracket has been played on', () => {
  const whole = play({ format: 'knockout', size: 4 })
  const semi = { round: 0, board: 1 }
  expect(obstacleToCorrecting(whole, semi, false)).toMatch(/played on/)
  const waiting = conduct({ ...whole, rounds: whole.rounds.slice(0, 1) }, NOBODY, 0)
  expect(obstacleToCorrecting(waiting, semi, false)).toBeNull()
  expect(obstacleToCorrecting(waiting, { round: 1, board: 0 }, false)).toMatch(/no result yet/)
  expect(pairsOf(corrected(waiting, semi, 'second').rounds[1])).toEqual(['0 v 2'])
  expect(pairsOf(corrected(waiting, semi, 'neither').rounds[1])).toEqual(['0 v bye'])
})

test('the duels of a corrected series break no tie', () => {
  const draw = play({ format: 'swiss', size: 2, bestOf: 3 }, () => 1)
  const table = (result) => standingsOf(corrected(draw, { round: 0, board: 0 }, result), NOBODY)
  expect(table('draw')).toMatchObject([
    { seed: 0, margin: 0 },
    { seed: 1, margin: 0 },
  ])
  expect(table('first')).toMatchObject([
    { seed: 0, margin: 1 },
    { seed: 1, margin: -1 },
  ])
})

test('one who leaves gives a walkover, and a final that both leave has no winner', () => {
  const final = (gone) => play({ format: 'knockout', size: 2 }, betterSeed, new Set(gone))
  expect(final([0]).rounds[0][0].verdict).toEqual({ winner: 1, by: 'walkover' })
  expect(championOf(final([0, 1]), NOBODY)).toBeNull()
})

test('a no-show is one who never moved, and not one who resigned or was resigned to', () => {
  const duel = (moves, result) => ({
    players: ['a', 'b'],
    rounds: moves.map((moves) => ({ moves })),
    result,
  })
  const silent = [null, null]
  expect(noShowsIn(duel([['flick', null]], { winner: 0, by: 'stun' }))).toEqual([1])
  expect(noShowsIn(duel([silent, silent], { winner: null, by: 'forfeit' }))).toEqual([0, 1])
  expect(noShowsIn(duel([['flick', 'parry'], silent], { winner: null, by: 'forfeit' }))).toEqual([])
  expect(noShowsIn(duel([silent], { winner: 0, by: 'resignation' }))).toEqual([])
})

test('a tournament that cannot run says why', () => {
  expect(obstacleTo(null, 1)).toMatch(/at least two entrants, and this has one/)
  expect(obstacleTo(4, 4)).toMatch(/4 entrants can play at most 3 Swiss rounds/)
  expect([obstacleTo(3, 4), obstacleTo(5, 5), obstacleTo(null, 2)]).toEqual([null, null, null])
})

const chance = fc.infiniteStream(fc.nat(29))

test('in a Swiss of the usual length nobody meets twice, or rests twice', () => {
  const property = fc.property(fc.integer({ min: 2, max: 24 }), chance, (size, dice) => {
    const draw = play({ format: 'swiss', size }, (seated) => seated[dice.next().value % 3] ?? null)
    const met = draw.rounds.flat().map(({ entrants }) => entrants.toSorted().join())
    expect(new Set(met).size).toBe(met.length)
    expect(draw.rounds).toHaveLength(draw.roundCount)
  })
  fc.assert(property, { seed: 1, numRuns: 150 })
})

test('whoever leaves and whatever is drawn, a tournament ends, with each present once a round', () => {
  const terms = fc.record({
    format: fc.constantFrom('swiss', 'knockout'),
    size: fc.integer({ min: 2, max: 12 }),
    bestOf: fc.integer({ min: 1, max: 4 }),
  })
  const property = fc.property(terms, chance, (terms, dice) => {
    const rounds = terms.format === 'swiss' ? roundsToMeetAll(terms.size) : null
    const gone = new Set()
    const draw = play(
      { ...terms, rounds },
      (seated) => {
        const die = dice.next().value
        if (die < 2) gone.add(seated[die])
        return seated[die % 3] ?? null
      },
      gone,
    )
    for (const round of draw.rounds) {
      const seeds = round.flatMap(({ entrants }) => entrants).filter((seed) => seed !== null)
      expect(new Set(seeds).size).toBe(seeds.length)
      const stayers = seeds.filter((seed) => !gone.has(seed))
      if (rounds) expect(stayers).toHaveLength(terms.size - gone.size)
    }
    if (gone.size === 0) expect(championOf(draw, NOBODY)).toBe(standingsOf(draw, NOBODY)[0].seed)
  })
  fc.assert(property, { seed: 1, numRuns: 150 })
})
