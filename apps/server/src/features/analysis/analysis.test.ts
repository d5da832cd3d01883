import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ANALYSTS } from '@wandplay/bots'
import { wizardly } from '@wandplay/rules/wizardly'
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest'
import { wandplay } from '../../../test/command.ts'
import { duelists } from '../../../test/duelists.ts'
import { raiseVersion } from '../../../test/new-rules.ts'
import { scratchFolder } from '../../../test/storage.ts'
import { testServer } from '../../../test/test-server.ts'
import { SolutionLibrary } from '../../core/solutions/library.ts'
import { Workers } from '../../platform/workers/workers.ts'
import { PATIENCE_MS } from './reviews.ts'

const { folder: cache, remove } = scratchFolder()
afterAll(remove)
const server = testServer({ WANDPLAY_CACHE: cache })
const { account, pair, begin } = duelists(server)

const ask = (caller, id, what) => caller.http('GET', `/api/matches/${id}/${what}`)
const refusal = (status, code, words = '') => ({
  status,
  body: { error: { code, message: expect.stringContaining(words) } },
})

async function practise(player, opponent, request = {}) {
  return (await player.post('/api/matches', { discipline: 'wizardly', opponent, ...request })).id
}

/** Runs a request, and lets this much time pass while it waits for a solution. */
async function whileSolving(ms, request) {
  const { fetch } = SolutionLibrary.prototype
  const held = vi.spyOn(SolutionLibrary.prototype, 'fetch')
  held.mockImplementation(async function (...terms) {
    held.mockRestore()
    const solution = fetch.apply(this, terms)
    await server.time.advance(ms)
    return solution
  })
  return request()
}

describe('before anything is solved', () => {
  beforeEach(() =>
    server.restart(() => {
      for (const name of readdirSync(cache)) rmSync(join(cache, name))
    }),
  )

  test('a start solves nothing', () => {
    expect(readdirSync(cache)).toEqual([])
  })

  test('a review that would take long says so, and can be asked for again', async () => {
    const { id, ash, play } = await server.duel({ rules: { disgrace: true }, clock: 'none' })
    await play(1, 'lunge', 'flick')
    await ash.resign(id)
    const early = await whileSolving(PATIENCE_MS, () => ask(ash, id, 'review'))
    expect(early.body.error).toMatchObject({ code: 'analysis.solving', retryable: true })
    expect((await ask(ash, id, 'review')).body.rounds[0].winChance).toBeCloseTo(0.753, 2)
  })

  test('the Archmage waits for the solution and still locks first, at no cost to the clock', async () => {
    const ash = await server.guest()
    const id = await whileSolving(1500, () => practise(ash, 'archmage', { clock: 'standard' }))
    const { locked, deadline, time } = await ash.watch(id)
    expect(readdirSync(cache)).toEqual([expect.stringMatching(/^wizardly-level-rules\d+.*\.gz$/)])
    expect(locked).toEqual([false, true])
    const other = await server.duel({ clock: 'standard' })
    expect(deadline - time).toBe((await other.ash.view(other.id)).deadline - time)
  })
})

test('a finished duel has a review for anyone, and an unfinished one has none', async () => {
  const { id, ash, birch, play } = await server.duel()
  await play(1, 'lunge', 'flick')
  expect(await ask(ash, id, 'review')).toMatchObject(refusal(409, 'match.not_over'))
  await ash.move(id, 2, 'parry')
  await birch.resign(id)
  const { body } = await ask(server.caller(), id, 'review')
  expect(body.rounds).toMatchObject([{ round: 1, winChance: expect.closeTo(0.722, 2) }])
  expect(body.withdrawal).toMatchObject({ seat: 1, by: 'resignation', winChance: 1 })
  expect(body.turningPoint.text).toContain('Ash’s Lunge met Birch’s Flick')

  raiseVersion(wizardly)
  await server.restart()
  expect(await ask(ash, id, 'review')).toMatchObject(refusal(422, 'analysis.unsolved', 'earlier'))
})

test.each([
  [{ rules: { caldwen: true } }, 'the Caldwen rule'],
  [{ duelists: [{ hp: 12 }, {}] }, 'unequal HP'],
  [{ discipline: 'freeform' }, 'has not been solved'],
])('a duel with %j gets a reason and no number', async (request, reason) => {
  const { id, ash } = await server.duel(request)
  const unsolved = refusal(422, 'analysis.unsolved', reason)
  expect(await ask(server.caller(), id, 'outlook')).toMatchObject(unsolved)
  await ash.resign(id)
  expect(await ask(ash, id, 'review')).toMatchObject(unsolved)
})

test('the outlook follows the revealed rounds, and a locked move does not stir it', async () => {
  const { id, ash, play } = await server.duel()
  const spectator = server.caller()
  await play(1, 'flick', 'dodge')
  const outlook = (await ask(spectator, id, 'outlook')).body
  expect(outlook).toEqual({ round: 2, winChance: expect.closeTo(0.558, 2), hint: null })
  await ash.move(id, 2, 'lunge')
  expect((await ask(spectator, id, 'outlook')).body).toEqual(outlook)
  expect((await ask(ash, id, 'outlook')).body).toEqual(outlook)
})

test('only the player who is practising gets a hint', async () => {
  const ash = await server.guest()
  const id = await practise(ash, 'apprentice')
  const { hint } = (await ask(ash, id, 'outlook')).body
  expect(hint.find(({ move }) => move === 'lunge').share).toBeCloseTo(0.17, 2)
  expect((await ask(await server.guest(), id, 'outlook')).body.hint).toBeNull()
})

test('a player of a rated duel gets nothing until it is over', async () => {
  const [one, other] = [await account(), await account()]
  const id = await begin(await pair(one, other), one, other)
  expect(await ask(one, id, 'outlook')).toMatchObject(refusal(403, 'analysis.rated'))
  expect((await ask(server.caller(), id, 'outlook')).body).toMatchObject({ winChance: 0.5 })
  await other.resign(id)
  expect((await ask(one, id, 'review')).status).toBe(200)
})

test('the Mentalist remembers a player’s habit after a restart, and holds it against nobody else', async () => {
  async function firstReply(player, rounds) {
    const id = await practise(player, 'mentalist')
    for (let round = 1; round <= rounds; round++) await player.move(id, round, 'parry')
    await player.resign(id)
    return (await player.view(id)).rounds[0].moves[1]
  }
  const ash = await server.guest()
  for (let duel = 0; duel < 3; duel++) await firstReply(ash, 4)
  await server.restart()
  // Swish punishes a Parry most, and best play never opens with it.
  const again = server.caller({ token: ash.token })
  for (let duel = 0; duel < 3; duel++) expect(await firstReply(again, 4)).toBe('swish')
  expect(await firstReply(await server.guest(), 1)).not.toBe('swish')
})

describe('the cache', () => {
  async function consult(folder = cache, variant = 'level') {
    const listener = { progress: vi.fn(), notCached: vi.fn() }
    const workers = new Workers()
    const library = new SolutionLibrary(folder, workers, listener)
    const analysis = await library.consult(ANALYSTS[0], variant).finally(() => workers.close())
    const solved = listener.progress.mock.calls.length > 0
    return { analysis, solved, warned: listener.notCached.mock.calls.length > 0 }
  }
  const file = (variant) => join(cache, `wizardly-${variant}-${ANALYSTS[0].edition}.gz`)
  beforeAll(() => Promise.all([consult(), consult(cache, 'disgrace')]))

  test.each([
    ['cut short', (bytes) => bytes.subarray(0, 1000)],
    ['changed in one bit', (bytes) => bytes.map((byte, at) => (at === 5000 ? byte ^ 1 : byte))],
    ['of another variant', () => readFileSync(file('disgrace'))],
  ])('is solved again when its file is %s', async (_, damage) => {
    expect((await consult()).solved).toBe(false)
    const { size } = statSync(file('level'))
    writeFileSync(file('level'), damage(readFileSync(file('level'))))
    expect((await consult()).solved).toBe(true)
    expect(statSync(file('level')).size).toBe(size)
  })

  test('is done without when it cannot be written', async () => {
    expect(await consult(join(file('level'), 'no-folder'))).toMatchObject({ warned: true })
  })
})

describe('wandplay analyse', () => {
  const script = (moves, more) =>
    JSON.stringify({ discipline: 'wizardly', rounds: [{ moves }], ...more })
  const analyse = (flags, ...scripts) =>
    wandplay(['analyse', '-', ...flags], { WANDPLAY_CACHE: cache }, scripts.join('\n')).ended

  test('--json gives each script’s chances on its own line', async () => {
    const { stdout } = await analyse(
      ['--json'],
      script([' LUNGE', 'flick']),
      script([['flick'], 'dodge']),
    )
    const lines = stdout.trim().split('\n')
    expect(lines.map((line) => JSON.parse(line).rounds)).toMatchObject([
      [{ winChance: expect.closeTo(0.722, 2) }],
      [{ winChance: expect.closeTo(0.558, 2) }],
    ])
  })

  test('without it, tells the review in words', async () => {
    const { stdout, stderr } = await analyse([], script(['lunge', 'flick']))
    expect(stdout).toContain('Seat 0’s chance: 72.2% (guess +22.2).')
    expect(stderr).toBe('')
  })

  test('names a fumble and a resignation', async () => {
    const rounds = Array(2).fill({ moves: ['lunge', 'dodge'] })
    const { stdout } = await analyse(
      [],
      script([], { rounds, withdrawals: [{ round: 3, seat: 0 }] }),
    )
    expect(stdout).toContain('lunge (fumble, mistake). Lunge was a fumble')
    expect(stdout).toContain('Seat 0 leaves by resignation. Seat 0’s chance: 0.0%')
  })

  test.each([
    [{ rules: { gentlefolk: true } }, 'line 2: Only the level duel is solved'],
    [
      { adjustments: [{ round: 1, seat: 0, key: 'wand', value: 4 }] },
      'line 2: A duel under a game',
    ],
    [{ rounds: [{ moves: ['flik', null] }] }, 'line 2, round 1: moves[0]'],
  ])('refuses a file that holds a script with %j', async (more, message) => {
    const sound = ['flick', 'dodge']
    expect(await analyse(['--json'], script(sound), script(sound, more))).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
  })
})
