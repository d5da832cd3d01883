import fc from 'fast-check'
import { expect, inject, test } from 'vitest'
import { pick } from '../dice.ts'
import { REFEREE } from '../discipline.ts'
import { DISCIPLINES } from '../disciplines.ts'
import { RANKS } from '../ranks.ts'
import { wizardly } from '../wizardly/wizardly.ts'
import { CLOCK, Host } from './fixtures/host.ts'
import { melee } from './fixtures/melee.ts'
import { followLock, followReveal, tellLock, tellReveal } from './news.ts'
import { roundViewOf } from './round-view.ts'
import { roundDice } from './seals.ts'

const sent = (value) => JSON.parse(JSON.stringify(value))

const viewOf = (match, viewer) =>
  sent({
    discipline: match.charter.discipline.id,
    rulesVersion: match.charter.discipline.version,
    seat: viewer === REFEREE ? null : viewer,
    scene: match.scene,
    rounds: match.rounds,
    ...roundViewOf(match, viewer),
  })

function anyHost(discipline, roll) {
  const plain = discipline.setup.parse({})
  const ranked = plain.duelists.reduce(
    (setup, _, seat) => discipline.admit(setup, seat, { rank: pick(RANKS, roll) }),
    plain,
  )
  const duelists = ranked.duelists.map((duelist) => ({ ...duelist, veiled: roll(5) === 1 }))
  const customs = { realDice: roll(2) === 1, peeks: roll(2) === 1 }
  const referee = roll(4) === 1 ? { player: 'gm', hiddenSeed: 'hidden', ...customs } : undefined
  return new Host(discipline, { ...ranked, duelists }, pick([CLOCK, null], roll), referee).seatAll()
}

function step(host, roll) {
  host.now += roll(1000)
  const seat = pick(host.view().awaited, roll)
  const { question, choices, desk } = host.view(seat)
  const whim = roll(50)
  if (whim === 1) host.resign(roll(host.match.players.length) - 1)
  else if (whim <= 4 && host.match.charter.referee) host.rule({ type: 'take-back' })
  else if (desk?.die) host.typeDice([roll(desk.die.sides)])
  else if (desk) host.rule({ type: 'conclude' })
  else if (whim <= 8) host.timeOut()
  else if (question) host.answer(seat, pick(question.options, roll), question.index)
  else expect(host.move(seat, pick(choices, roll))).toBe('ok')
}

/** Holds one viewer's followed view to the server's, and names the kind of news that it took. */
function follow(before, { match, log }, viewer) {
  const [view, wanted] = [viewOf(before, viewer), viewOf(match, viewer)]
  const entry = log.at(-1)
  if (match.rounds.length > before.rounds.length || match.result) {
    const news = sent(tellReveal(before, match)(viewer))
    // With no round to carry the last scene, a client fetches it.
    const scene = news.played ? wanted.scene : view.scene
    expect(followReveal(view, news)).toEqual({ ...wanted, scene })
    if (!news.played) return 'end'
    return 'scene' in news.played ? 'whole' : 'bare'
  }
  if (entry.type !== 'move') return 'view'
  expect(followLock(view, sent(tellLock(before, match, entry.seat)(viewer)))).toEqual(wanted)
  return 'lock'
}

test.each([...DISCIPLINES, melee])('following the news gives the server’s view: $id', (rules) => {
  const kinds = new Set()
  const property = fc.property(fc.nat(), (seed) => {
    const roll = roundDice(String(seed), [], 0)
    const host = anyHost(rules, roll)
    const { players, charter } = host.match
    const viewers = [...players.keys(), null, ...(charter.referee ? [REFEREE] : [])]
    while (!host.match.result && host.log.length < 24) {
      const before = host.match
      step(host, roll)
      if (host.match !== before) for (const each of viewers) kinds.add(follow(before, host, each))
    }
  })
  fc.assert(property, {
    seed: 8,
    numRuns: (rules === wizardly ? 5 : 1) * (inject('long') ? 20 : 6),
  })
  expect([...kinds]).toEqual(expect.arrayContaining(['lock', 'whole', 'end']))
  expect(kinds.has('bare')).toBe(rules === wizardly)
})

test('a plain round tells only its moves, salts, dice and the next deadline', () => {
  const host = new Host(wizardly).seatAll()
  const open = host.match
  const locked = host.play('flick').match
  expect(tellLock(open, locked, 0)(0).now).toEqual({ move: 'flick' })
  expect(tellLock(open, locked, 0)(1)).not.toHaveProperty('now')
  const { played, now } = tellReveal(locked, host.play(null, 'parry').match)(0)
  expect(played).toEqual({ moves: ['flick', 'parry'], salts: ['salt2', 'salt3'], dice: [] })
  expect(now).toEqual({ deadline: CLOCK })
})

test('a follower with other rules than the server’s works no round out', () => {
  const host = new Host(wizardly).seatAll()
  const before = host.play('flick').match
  const news = tellReveal(before, host.play(null, 'parry').match)(0)
  const view = { ...viewOf(before, 0), rulesVersion: wizardly.version + 1 }
  expect(followReveal(view, news)).toBeNull()
})
