import { expect, test } from 'vitest'
import { Host } from '../match/fixtures/host.ts'
import { melee } from '../match/fixtures/melee.ts'
import { wizardly } from '../wizardly/wizardly.ts'
import { recordOf } from './fixtures/records.ts'
import { checkSightings } from './sightings.ts'
import { verifyRecord } from './verify.ts'

function duel({ mine = 'parry', theirs = 'dodge', entropy = 'mine', seed = 'seed', hp = 30 } = {}) {
  const host = new Host(wizardly, { duelists: [{ hp }, {}] })
  host.match.charter.seed = seed
  host.seatAll().move(1, theirs)
  host.move(0, mine, { entropy })
  host.resign(1)
  return host
}

const honest = recordOf(duel())
const [played] = honest.rounds
const SEEN = [
  { of: 'seed', seedHash: honest.seedHash, round: 1 },
  { of: 'opening', scene: duel().match.opening },
  { of: 'seal', round: 1, seat: 1, seal: played.seals[1] },
  { of: 'entropy', value: 'mine' },
  { of: 'move', round: 1, seat: 0, move: ' Parry' },
  { of: 'reveal', played },
]

const check = (record, sightings, shown = record) =>
  checkSightings(verifyRecord(record, [wizardly, melee]), shown, sightings)

test('an honest record is borne out, and each sighting counts once', () => {
  expect(check(honest, [...SEEN, ...SEEN])).toMatchObject({
    finding: 'sound',
    since: 1,
    reveals: 1,
    seals: 1,
    ownMoves: 1,
    ownEntropy: true,
  })
})

test('someone who came after the end vouches for nothing', () => {
  expect(check(honest, [])).toMatchObject({ since: null, reveals: 0, seals: 0, ownEntropy: false })
})

test.each([
  [{ theirs: 'flick' }, 'round 1: a move was changed after it was locked'],
  [{ mine: 'dodge' }, 'round 1: your move is not the one that you sent'],
  [{ entropy: 'loaded' }, 'the dice leave out the random share that was sent with your move'],
  [{ seed: 'loaded' }, 'the seed is not the one that was promised'],
  [{ hp: 3 }, 'the set-up is not the one that the duel began with'],
])('a server that plays %j instead, and keeps its story straight, is found out', (cheat, cause) => {
  expect(check(recordOf(duel(cheat)), SEEN)).toMatchObject({ finding: 'flawed', cause })
})

test('a record must tell the duel that was revealed, and that is shown', () => {
  const other = recordOf(duel({ theirs: 'flick' }))
  expect(check(other, SEEN.slice(-1)).cause).toBe('round 1 is not as it was revealed')
  expect(check(other, [], honest).cause).toMatch(/differs from the duel as it is shown/)
})

test('a lock stays closed when its seat leaves or the duel ends, but cannot just go missing', () => {
  const host = new Host(melee).seatAll().play('rest')
  const seal = (seat) => ({
    of: 'seal',
    round: host.view().round,
    seat,
    seal: host.view().seals[seat],
  })
  const seen = [seal(0)]
  host.resign(0)
  host.play(null, 'rest').timeOut()
  host.play(null, 'rest')
  seen.push(seal(1))
  host.resign(2)
  expect(check(recordOf(host), seen)).toMatchObject({ finding: 'sound', seals: 0 })
  expect(check(recordOf(host), [{ ...seen[0], seat: 2 }]).finding).toBe('flawed')
})
