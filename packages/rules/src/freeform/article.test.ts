// The examples that the article names. Its numbers are in odds.test.ts, round.test.ts and campaign.test.ts.
import { expect, test } from 'vitest'
import { duelOf, objection, play } from './fixtures/spar.ts'
import { freeform } from './freeform.ts'
import { giftsSpent } from './gifts.ts'
import { READY_MADE } from './ready-made.ts'

const HIT = [2, 0]
const specialist = (school) => ({ magic: 'none', specialisations: [{ school, level: 'great' }] })

test('mind control that is cast well is still opposed: Magic against Willpower', () => {
  const obey = { compose: { name: 'Obey', effect: 'bind', form: 'charm' } }
  const duel = duelOf([{}, { willpower: 'superb', agility: 'terrible' }])
  expect(play(duel, [obey, null], [2, 0, 0]).told.at(-1)).toBe(
    'Birch resists “Obey” (Magic rolls Great, Willpower Superb).',
  )
  expect(play(duel, [obey, null], [2, ...HIT]).state.duelists[1].held).toBe('gestures')
})

test.each([
  ['fire', 'firebolt', 'fiend', 'summoning'],
  ['summoning', 'fiend', 'firebolt', 'fire'],
])('%s magic costs half, and casts %s but not %s', (school, own, other, lacking) => {
  const duel = duelOf([specialist(school), {}])
  expect(duel.duelists.map(({ sheet }) => giftsSpent(sheet))).toEqual([5, 10])
  expect(objection(duel, 0, own)).toBeNull()
  expect(objection(duel, 0, other)).toBe(`you lack ${lacking} magic`)
})

test('a demon is too powerful to summon at a moment’s notice', () => {
  const duel = duelOf([READY_MADE.Demonologist, {}])
  expect(play(duel, ['fiend', null], []).told[0]).toMatch('needs another round')
})

test('someone without the power has no Magic skill at all', () => {
  expect(freeform.choices(duelOf([{ magic: 'none' }, {}]), 0)).toEqual([{ brace: true }])
})

test('Mana that is tapped out leaves its magician awake, and powerless until it is Terrible', () => {
  const { state, sheets } = play(duelOf([{ mana: 'terrible' }, {}]), ['kindle', null], [-2])
  expect(state.duelists[0].out).toBeNull()
  expect(objection(state, 0, 'gust')).toBe('your Mana is below Terrible')
  const rested = freeform.campaign.passTime(sheets[0], { hours: 1, resting: true })
  expect(objection(duelOf([rested, {}]), 0, 'gust')).toBeNull()
})

test.each([
  ['words', 'hush', 'silenced'],
  ['gestures', 'briars', 'bound'],
  ['staff', 'gust', 'disarmed'],
])('magic that needs %s is stopped by %s', (need, spell, held) => {
  const { state } = play(duelOf([{}, { restrictions: [need] }]), [spell, null], [2, ...HIT])
  expect(objection(state, 1, 'aegis')).toBe(`you are ${held} this round`)
})

test('a mage with no staff cannot cast', () => {
  const duel = duelOf([{ ...READY_MADE['Staff mage'], hasStaff: false }, {}])
  expect(objection(duel, 0, 'gust')).toBe('your magic needs a staff')
})

test('psionics are the same system, with no words to silence', () => {
  const { state } = play(duelOf([{}, READY_MADE.Psion]), ['hush', null], [2, ...HIT])
  const { sheets } = play(state, [null, 'nightmare'], [0, ...HIT])
  expect(sheets).toMatchObject([{ wounds: 3 }, { strain: 0, manaSpent: 1 }])
})

test.each([1, 2])('a spell made on the fly can be rolled at −%i', (improvisingPenalty) => {
  const duel = duelOf([{}, {}], { improvisingPenalty })
  const { told } = play(duel, [{ compose: { effect: 'ward' } }, 'aegis'], [0, 0])
  expect(told[0]).toMatch(improvisingPenalty === 1 ? 'rolls Good' : 'rolls Fair')
  expect(told[1]).toMatch('rolls Great')
})
