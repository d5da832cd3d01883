import { readFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { DISCIPLINES, entrantWith, RANKS } from '@wandplay/rules'
import { awaitedSeats, lockedMove, roundOf, roundViewOf } from '@wandplay/rules/match'
import { runScript } from '@wandplay/rules/script'
import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { testServer } from '../../../test/test-server.ts'

// Each case plays twin matches, alike but for one locked move, and compares what the others get.

const server = testServer()

// Twins need the same dice. The players' entropy still varies them from case to case.
beforeAll(async () => {
  await server.db.$executeRaw`CREATE FUNCTION fix_seed() RETURNS trigger LANGUAGE plpgsql
    AS $$BEGIN NEW.seed = 'twin'; RETURN NEW; END$$`
  await server.db.$executeRaw`CREATE TRIGGER fix_seed BEFORE INSERT ON "Match"
    FOR EACH ROW EXECUTE FUNCTION fix_seed()`
})

/** Twins need the same kits too, so the host sets them and chance has nothing left to fill. */
const withKits = (discipline) => (setup) =>
  setup.duelists.reduce((sofar, _, seat) => {
    const entrant = entrantWith(discipline, {}, (sides) => 1 + (seat % sides))
    return discipline.admit(sofar, seat, entrant)
  }, setup)

/** The default, the example's, and the default with the top rank's perks in each seat in turn. */
function setupsOf(discipline) {
  const plain = discipline.setup.parse({})
  const example = new URL(`../../../../../examples/${discipline.id}.json`, import.meta.url)
  const all = [
    plain,
    runScript(JSON.parse(readFileSync(example, 'utf8'))).run.setup,
    ...plain.duelists.map((_, seat) => discipline.admit(plain, seat, { rank: RANKS.at(-1) })),
  ].map(withKits(discipline))
  return [...new Set(all.map((setup) => JSON.stringify(setup)))].map((text) => JSON.parse(text))
}

const nth = (options, index) => options[index % options.length]

/** One match on the real server. `viewers` are the players by seat, and then the spectators. */
class Twin {
  steps = 0

  constructor(viewers, plan) {
    Object.assign(this, { viewers, plan })
  }

  async begin(discipline, setup) {
    const players = this.viewers.slice(0, setup.duelists.length)
    const created = await players[0].post('/api/matches', { discipline: discipline.id, ...setup })
    expect(created.error).toBeUndefined()
    this.id = created.id
    // So that it is read back, with the seed that the database gave it.
    server.matches.places.delete(this.id)
    for (const player of players.slice(1)) await player.post(`/api/matches/${this.id}/seats`)
    for (const viewer of this.viewers) await viewer.watch(this.id)
    await this.look()
  }

  /** The server's own state, which tells the test whose turn it is and what is secret. */
  async look() {
    this.match = await server.matches.use(this.id, (live) => live.read(() => live.match))
  }

  /** Whose turn it is, and their options, with the one that the plan picks first. */
  next() {
    const pick = nth(this.plan.picks, this.steps)
    const seat = nth(awaitedSeats(this.match), pick >> 16)
    const { question, choices } = roundViewOf(this.match, seat)
    const options = question?.options ?? choices
    return { seat, question, options: options.map((_, index) => nth(options, pick + index)) }
  }

  async step(choice = this.next().options[0]) {
    const { seat, question } = this.next()
    const at = { match: this.id, round: roundOf(this.match) }
    const ack = question
      ? await this.viewers[seat].send('answer', { ...at, question: question.index, answer: choice })
      : await this.viewers[seat].send('move', { ...at, move: choice, entropy: this.plan.entropy })
    expect(ack).toEqual({ ok: true })
    this.steps++
    await this.look()
  }

  /** Whether the next input is a move with an alternative, and is not the round's last. */
  get canFork() {
    const { charter, turn } = this.match
    const owing = charter.discipline.lockOrder(turn.bout.state).flat()
    return owing.filter((seat) => !turn.locks[seat]).length > 1 && this.next().options.length > 1
  }

  /** Asks all that a viewer can ask without changing the match, guesses at the move included. */
  async pry(seat, guesses) {
    const { id, match } = this
    const viewer = this.viewers[seat]
    const round = roundOf(match)
    await viewer.watch(id)
    for (const path of [`matches/${id}`, `matches/${id}/record`, 'lobby']) {
      await viewer.get(`/api/${path}`)
    }
    await viewer.post(`/api/matches/${id}/seats`)
    await viewer.send('answer', { match: id, round, question: 0, answer: '' })
    for (const guess of guesses) {
      await viewer.move(id, round + 1, guess)
      if (!awaitedSeats(match).includes(seat)) await viewer.move(id, round, guess)
    }
  }

  /** What a viewer was sent since last asked, with only the values that may differ blanked. */
  bytesSentTo(seat) {
    const { charter, turn, rounds, players } = this.match
    const viewer = this.viewers[seat]
    const seated = turn && seat < players.length
    const own = {
      secret: seated
        ? charter.discipline.secret(turn.bout.state, seat, turn.locks.map(lockedMove))
        : null,
      question: seated ? roundViewOf(this.match, seat).question : null,
    }
    const random = new Set([
      ...(turn?.locks ?? []).map((lock) => lock?.seal),
      ...rounds.flatMap(({ seals, salts }) => [...seals, ...salts]),
    ])
    const blank = (key, value) => {
      if (Object.hasOwn(own, key) && isDeepStrictEqual(value, own[key])) return '(its own)'
      return key === 'signature' || (value && random.has(value)) ? '(random)' : value
    }
    const names = viewer.events.splice(0).map(({ name }) => name)
    const texts = viewer.received.splice(0).map((text) => text.replaceAll(this.id, '(id)'))
    return [...names, ...texts.map((text) => JSON.stringify(JSON.parse(text, blank)))]
  }

  async resign(seat) {
    await this.viewers[seat].resign(this.id)
    await this.look()
  }

  /** Locks one of two moves, and gives what the others were sent at each moment up to the reveal. */
  async diverge(branch) {
    while (!this.match.result && (this.steps < this.plan.before || !this.canFork)) await this.step()
    if (this.match.result) return []
    const { seat: locker, options } = this.next()
    const guesses = [options[0], nth(options.slice(1), this.plan.alternative)]
    const round = roundOf(this.match)
    for (const [seat, viewer] of this.viewers.entries()) {
      await viewer.watch(this.id)
      this.bytesSentTo(seat)
    }

    const others = [...this.viewers.keys()].filter((seat) => seat !== locker)
    const moments = []
    let leaver = locker
    await this.step(guesses[branch])
    while (roundOf(this.match) === round) {
      await Promise.all(others.map((seat) => this.pry(seat, guesses)))
      const { turn, players } = this.match
      const bytes = others.map((seat) => this.bytesSentTo(seat))
      moments.push({ round, asked: turn?.question?.seat, bytes })
      if (!turn) break
      if (this.plan.resigns) await this.resign(leaver++ % players.length)
      else await this.step()
    }
    return moments
  }

  async end() {
    for (const seat of this.match.players.keys()) await this.resign(seat)
    for (const viewer of this.viewers) await viewer.send('unwatch', { match: this.id })
    // Or the next twin would find this one among the lobby's results.
    await server.db.match.update({ where: { id: this.id }, data: { listed: false } })
  }
}

const plans = fc.noBias(
  fc.record({
    picks: fc.array(fc.nat(), { minLength: 12, maxLength: 12 }),
    entropy: fc.nat().map(String),
    /** How many moves and answers come before the one that differs. */
    before: fc.nat(6),
    alternative: fc.nat(),
    /** Ends the duel with the move still locked. */
    resigns: fc.boolean(),
  }),
)

const CASES = DISCIPLINES.flatMap((discipline) =>
  setupsOf(discipline).map((setup, index) => [discipline.id, index, discipline, setup]),
)

test.each(CASES)(
  'what a seat locks changes no byte that others get: %s, set-up %i',
  async (_, seed, discipline, setup) => {
    const guests = await Promise.all([...setup.duelists, 'a spectator'].map(() => server.guest()))
    const viewers = [...guests, server.caller()]
    const roundsCompared = new Set()

    async function play(plan, branch) {
      const twin = new Twin(viewers, plan)
      await twin.begin(discipline, setup)
      return twin.diverge(branch).finally(() => twin.end())
    }

    const secrecy = fc.asyncProperty(plans, async (plan) => {
      const [one, other] = [await play(plan, 0), await play(plan, 1)]
      fc.pre(one.length > 0)
      for (const [index, moment] of one.entries()) {
        // Whether a round stops to ask, and whom, is the rules' own disclosure.
        if (!other[index] || other[index].asked !== moment.asked) break
        expect(other[index]).toEqual(moment)
        roundsCompared.add(moment.round)
      }
    })
    await fc.assert(secrecy, { seed, numRuns: 4, endOnFailure: true })
    expect(Math.max(...roundsCompared)).toBeGreaterThan(1)
  },
)
