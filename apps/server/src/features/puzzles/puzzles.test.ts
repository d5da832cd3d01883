import { composeDaily, composePuzzle, wizardlyAnalyst } from '@wandplay/bots'
import { MOVES } from '@wandplay/rules/wizardly'
import { Tinypool } from 'tinypool'
import { expect, test, vi } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'
import { IDLE_GUEST_MS } from '../../core/players/players.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'

const server = testServer()
const { account } = duelists(server)
const { solution } = wizardlyAnalyst.open(
  'level',
  wizardlyAnalyst.solve('level', () => {}),
)

const answer = (player, { id }, move) => player.post(`/api/puzzles/${id}/answers`, { move })
const bestIn = ({ id }, level = 0) =>
  (level ? composePuzzle(solution, id, level) : composeDaily(solution, id.replace('daily-', '')))
    .best
const allBut = (move) => MOVES.filter((each) => each !== move)
const progress = (player) => player.get('/api/puzzles')
const nextDay = () => server.time.advance(DAY_MS - (server.time.now() % DAY_MS))

async function answerDaily(player, right) {
  const puzzle = await player.get('/api/puzzles/daily')
  return answer(player, puzzle, right ? bestIn(puzzle) : allBut(bestIn(puzzle))[0])
}

test('the daily puzzle follows from the date alone, is composed once in a thread, and has no hint', async () => {
  const threads = vi.spyOn(Tinypool.prototype, 'run')
  const read = () => server.caller().get('/api/puzzles/daily')
  const [puzzle, again] = await Promise.all([read(), read()])
  expect(threads.mock.calls.filter(([{ name }]) => name === 'puzzle')).toHaveLength(1)
  const { script, rivalMix } = composeDaily(solution, '2030-01-01')
  expect(puzzle).toEqual({ id: 'daily-2030-01-01', script, seat: 0, rivalMix, verdict: null })
  expect(again).toEqual(puzzle)
  expect((await progress(server.caller())).daily.turnsAt).toBe('2030-01-02T00:00:00.000Z')
})

test('only the first answer counts, and only its giver sees the proof', async () => {
  const ash = await server.guest()
  const puzzle = await ash.get('/api/puzzles/daily')
  const best = bestIn(puzzle)
  expect((await answer(ash, puzzle, 'jig')).error.code).toBe('request.invalid')
  expect((await answer(server.caller(), puzzle, best)).error.code).toBe('auth.required')

  const verdicts = await Promise.all(allBut(best).map((move) => answer(ash, puzzle, move)))
  const [verdict] = verdicts
  expect(verdict).toMatchObject({ right: false, best, options: { 0: { move: best }, length: 6 } })
  expect(verdicts).toEqual(Array(5).fill(verdict))
  expect(await answer(ash, puzzle, best)).toEqual(verdict)
  expect((await ash.get('/api/puzzles/daily')).verdict).toEqual(verdict)

  const birch = await server.guest()
  expect((await birch.get('/api/puzzles/daily')).verdict).toBeNull()
  expect((await answer(birch, puzzle, ` ${best.toUpperCase()}`)).right).toBe(true)
})

test('a streak waits for today’s answer, and ends with a wrong one or a day away', async () => {
  const ash = await server.guest()
  const streaks = []
  for (const right of [true, true, null, true, false, true]) {
    await nextDay()
    const before = (await progress(ash)).daily.streak
    if (right !== null) await answerDaily(ash, right)
    streaks.push(`${before} ${(await progress(ash)).daily.streak}`)
  }
  expect(streaks).toEqual(['0 1', '1 2', '2 2', '0 1', '1 0', '0 1'])
  expect((await progress(ash)).daily).toMatchObject({ right: true, best: 2 })
})

test('yesterday’s puzzle is open for an hour more, and tomorrow’s not at all', async () => {
  const [ash, birch] = [await server.guest(), await server.guest()]
  const puzzle = await ash.get('/api/puzzles/daily')
  const tomorrow = `daily-${(await progress(ash)).daily.turnsAt.slice(0, 10)}`
  for (const id of [tomorrow, 'run-0', 'own-x-1-0', 'own', 'nothing']) {
    expect((await answer(ash, { id }, 'flick')).error.code).toBe('puzzle.not_found')
  }
  await nextDay()
  expect((await answer(ash, puzzle, bestIn(puzzle))).right).toBe(true)
  expect((await progress(ash)).daily).toMatchObject({ right: null, streak: 1 })
  await server.time.advance(3_600_000)
  expect((await answer(birch, puzzle, 'flick')).error.code).toBe('puzzle.not_found')
})

test('a run keeps its puzzle until it is answered, climbs, and starts over after a miss', async () => {
  const ash = await server.guest()
  const next = () => ash.get('/api/puzzles/run')
  expect(await next()).toEqual(await server.caller().get('/api/puzzles/run'))
  const ids = []
  for (const level of [1, 2, 3]) {
    const puzzle = await next()
    expect(await next()).toEqual(puzzle)
    const move = level < 3 ? bestIn(puzzle, level) : allBut(bestIn(puzzle, level))[0]
    const verdict = await answer(ash, puzzle, move)
    expect(await answer(ash, puzzle, bestIn(puzzle, level))).toEqual(verdict)
    expect((await progress(ash)).run.length).toBe(level % 3)
    ids.push(puzzle.id)
  }
  const fresh = await next()
  expect(ids).not.toContain(fresh.id)
  expect((await answer(ash, fresh, bestIn(fresh, 1))).right).toBe(true)
  expect((await progress(ash)).run).toEqual({ length: 1, best: 2 })
})

test('a player’s own mistake comes back to them alone, once', async () => {
  const { id, ash, birch, play } = await server.duel({ clock: 'none', listed: false })
  await play(1, 'flick', 'lunge')
  await play(2, 'dodge', 'parry')
  await play(3, 'dodge', 'dodge')
  await ash.resign(id)
  const mistakes = (player) => player.get('/api/puzzles/mistakes')
  expect(await mistakes(ash)).toEqual({ puzzle: null, left: 0 })

  // Ash was disarmed and sure to Dodge, which only a Feint makes the most of.
  const { puzzle, left } = await mistakes(birch)
  expect(left).toBe(1)
  expect(puzzle).toMatchObject({
    seat: 1,
    rivalMix: { dodge: 1 },
    script: { rounds: { length: 1 } },
  })
  expect((await answer(ash, puzzle, 'feint')).error.code).toBe('puzzle.not_found')
  expect(await answer(birch, puzzle, 'feint')).toMatchObject({
    right: true,
    from: { match: id, round: 2, played: 'parry' },
  })
  expect(await mistakes(birch)).toEqual({ puzzle: null, left: 0 })
})

test('a guest’s answers outlast the sweep, join an account where the earlier stands, and go with it', async () => {
  const [guest, ash] = [await server.guest(), await account()]
  await answerDaily(guest, true)
  await nextDay()
  await answerDaily(guest, true)
  await answerDaily(ash, false)
  const createdAt = new Date(server.time.now() - 2 * IDLE_GUEST_MS)
  await server.db.player.update({ where: { id: guest.id }, data: { createdAt } })
  await server.players.sweepGuests()
  expect(await guest.get('/api/me/belongings')).toMatchObject({ puzzles: 2 })

  await guest.post('/api/sessions', { name: ash.name, password: PASSWORD, bringGuest: true })
  expect((await progress(ash)).daily).toMatchObject({ right: true, streak: 2 })
  expect((await ash.get('/api/me/data')).player.puzzleAnswers).toHaveLength(2)
  await ash.http('DELETE', '/api/me', { password: PASSWORD })
  expect(await server.db.puzzleAnswer.count({ where: { playerId: ash.id } })).toBe(0)
})
