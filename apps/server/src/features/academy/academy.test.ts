import { verifyRecord } from '@wandplay/rules/proof'
import { expect, test } from 'vitest'
import { pupilOf } from '../../../../../packages/bots/src/wizardly/academy/pupils.ts'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { race } from '../../../test/race.ts'
import { testServer } from '../../../test/test-server.ts'
import { freeDice } from '../../platform/runtime/dice.ts'

const server = testServer()
const { account, profile } = duelists(server)

const challenge = (pupil, id) => pupil.post(`/api/academy/opponents/${id}/duels`)
const debrief = (pupil, match) => pupil.get(`/api/academy/duels/${match}`)
const opponents = async (pupil) => (await pupil.get('/api/academy')).opponents
const finish = (pupil, ...lessons) =>
  pupil.post('/api/academy/lessons', { discipline: 'wizardly', lessons })
const refusal = (code) => ({ error: expect.objectContaining({ code }) })

/** Plays a duel out from the views that the server sends, and gives the last. */
async function fight(pupil, id, strategy = pupilOf(id)) {
  const { id: match } = await challenge(pupil, id)
  for (;;) {
    const view = await pupil.view(match)
    if (view.result) return view
    if (view.choices.length === 0) continue
    expect(await pupil.move(match, view.round, strategy.choose(view, freeDice))).toEqual({
      ok: true,
    })
  }
}

async function giveUp(pupil, id) {
  const { id: match } = await challenge(pupil, id)
  await pupil.resign(match)
  return match
}

test('a scripted pupil finishes the academy, and the ladder knows nothing of it', async () => {
  const pupil = await account()
  const before = await profile(pupil)
  const met = []
  let [next] = await opponents(pupil)
  // The dice can beat a counter now and then.
  for (let duels = 0; next && duels < 40; duels++) {
    const view = await fight(pupil, next.id)
    expect(view.opening.duelists.map(({ rank }) => rank)).toEqual([next.pupil, next.rank])
    expect(verifyRecord(await pupil.get(`/api/matches/${view.id}/record`)).finding).toBe('sound')
    const told = await debrief(pupil, view.id)
    if (view.result.winner === 0) {
      met.push(next.player.name)
      expect(told.opponent.habit.counter).toEqual(expect.any(String))
      expect(told.taken).toBeGreaterThan(0)
    }
    next = told.next
  }
  expect(met).toHaveLength(12)
  const shown = await server.caller().get(`/api/players/${pupil.name}/academy`)
  expect([shown.beaten.map(({ name }) => name), shown.total]).toEqual([met, 12])
  expect(await profile(pupil)).toEqual(before)
})

test('a visitor is told who the opponents are, and no habit', async () => {
  const all = await opponents(server.caller())
  expect(all.map(({ status }) => status)).toEqual(['open', ...Array(11).fill('locked')])
  expect(all.flatMap(({ hint, habit }) => hint ?? habit ?? [])).toEqual([])
})

test('an opponent is met in turn, and only at the academy', async () => {
  const pupil = await server.guest()
  expect((await challenge(pupil, 'osric')).error).toMatchObject({
    code: 'academy.locked',
    message: expect.stringContaining('Pip Tallow'),
  })
  expect(await challenge(pupil, 'archmage')).toEqual(refusal('academy.not_found'))
  const hosted = await pupil.post('/api/matches', { discipline: 'wizardly', opponent: 'pip' })
  expect(hosted.error.message).toMatch(/use one of npc, apprentice, archmage, mentalist$/)
})

test('each defeat brings a plainer hint, and the third the whole habit', async () => {
  const pupil = await server.guest()
  const lost = await fight(pupil, 'pip', { choose: () => 'parry' })
  const first = await debrief(pupil, lost.id)
  expect(first).toMatchObject({ chances: 10, taken: 0, next: { id: 'pip', habit: null } })
  const hints = [first.opponent.hint]
  for (const _ of 'ab') hints.push((await debrief(pupil, await giveUp(pupil, 'pip'))).opponent.hint)
  expect(hints).toEqual([
    expect.not.stringContaining('Flick'),
    expect.stringMatching(/^(?!.*Lunge).*Flicks/),
    expect.stringContaining('Lunge beats Flick'),
  ])
})

test('two presses, a restart and a rematch all lead to the one unfinished duel', async () => {
  const pupil = await server.guest()
  const last = await giveUp(pupil, 'pip')
  const press = () => challenge(pupil, 'pip')
  const [one, other] = await race(server, 'Match', [press, press])
  expect(other).toEqual(one)
  await server.restart()
  expect((await pupil.post(`/api/matches/${last}/rematch`)).rematch.match).toBe(one.id)
  expect((await opponents(pupil))[0].match).toBe(one.id)
  expect(await pupil.view(one.id)).toMatchObject({ origin: 'academy', listed: false })
})

test('a debrief is for the pupil, of an academy duel that is over', async () => {
  const { id: friendly, ash: pupil, birch } = await server.challenge()
  const { id } = await challenge(pupil, 'pip')
  expect(await debrief(pupil, id)).toEqual(refusal('match.not_over'))
  await pupil.resign(id)
  expect(await debrief(birch, id)).toEqual(refusal('match.not_seated'))
  expect(await debrief(pupil, friendly)).toEqual(refusal('academy.not_found'))
})

test('a guest’s lessons and victories join those of the account that they sign in to', async () => {
  const [guest, member] = [await server.guest(), await account()]
  await finish(guest, 1, 2)
  await finish(member, 2, 4)
  const won = await fight(guest, 'pip')
  await giveUp(member, 'pip')
  await guest.post('/api/sessions', { name: member.name, password: PASSWORD, bringGuest: true })

  const { lessons, opponents } = await member.get('/api/academy')
  expect(lessons.map(({ lesson }) => lesson)).toEqual([1, 2, 4])
  expect(opponents.slice(0, 3).map(({ status }) => status)).toEqual(['beaten', 'open', 'locked'])
  await expect.poll(() => debrief(member, won.id)).toMatchObject({ next: { id: 'thistle' } })
})

test('a lesson is counted from 1, and there are not many', async () => {
  const pupil = await server.guest()
  for (const lesson of [0, 21, 1.5])
    expect(await finish(pupil, 1, lesson)).toEqual(refusal('request.invalid'))
  expect((await pupil.get('/api/academy')).lessons).toEqual([])
})
