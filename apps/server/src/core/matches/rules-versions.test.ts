import { disciplineById } from '@wandplay/rules'
import { verifyRecord } from '@wandplay/rules/proof'
import { runScript } from '@wandplay/rules/script'
import { BREAK_MS } from '@wandplay/rules/tournament'
import { wizardly } from '@wandplay/rules/wizardly'
import { expect, test } from 'vitest'
import { duelOf, entrants } from '../../../test/entrants.ts'
import { raiseVersion } from '../../../test/new-rules.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const { signedUp } = entrants(server)
const { start, version } = wizardly

/** A new version, in which every wand has this plus. */
const strengthenWands = (wand) =>
  raiseVersion(wizardly, {
    start: (setup) => start({ ...setup, duelists: setup.duelists.map((d) => ({ ...d, wand })) }),
  })

const damageIn = ({ scene }) => scene.duelists.map(({ damage }) => damage)

test('a duel finishes under the rules that it began with, and its record verifies', async () => {
  const { id, ash, birch, play } = await server.duel({ clock: 'none' })
  await play(1, 'flick', 'parry')
  await server.restart(() => strengthenWands(4))

  await play(2, 'flick', 'parry')
  expect(await ash.watch(id)).toMatchObject({ rulesVersion: version })
  expect(damageIn(await ash.view(id))).toEqual([0, 6])
  await birch.resign(id)
  const record = await ash.get(`/api/matches/${id}/record`)
  expect(record).toMatchObject({ format: 1, rulesVersion: version })
  expect(verifyRecord(record)).toMatchObject({ finding: 'sound' })

  await ash.post(`/api/matches/${id}/rematch`)
  const { match } = (await birch.post(`/api/matches/${id}/rematch`)).rematch
  await ash.watch(match)
  await Promise.all([ash.move(match, 1, 'flick'), birch.move(match, 1, 'parry')])
  expect(await ash.watch(match)).toMatchObject({ rulesVersion: version + 1 })
  // A client could not work this round out from the open rules that it has.
  expect(ash.heard('reveal').at(-1).played).toHaveProperty('scene')
  expect(damageIn(await ash.view(match))).toEqual([0, 7])
})

test('a tournament keeps its version for the duels that it has yet to begin', async () => {
  const { organiser, act, after } = await signedUp(2)
  await act(organiser, 'start')
  await server.restart(() => strengthenWands(4))
  const tournament = await after(BREAK_MS)
  expect(tournament.rulesVersion).toBe(version)
  expect((await organiser.view(duelOf(tournament))).rulesVersion).toBe(version)
})

test('a script gets the version that it names, and otherwise the newest', () => {
  strengthenWands(2)
  raiseVersion(wizardly)
  strengthenWands(4)
  const script = { discipline: 'wizardly', rounds: [{ moves: ['flick', 'parry'] }] }
  const run = (rulesVersion) => runScript({ ...script, rulesVersion })
  const damage = (rulesVersion) => wizardly.tally(run(rulesVersion).run.rounds[0].state).damage[1]
  expect([0, 1, 2, 3].map((step) => damage(version + step))).toEqual([3, 5, 5, 7])
  expect(damage(undefined)).toBe(7)
  for (const unknown of [0, version + 4]) {
    expect(run(unknown).fault).toMatchObject({ path: ['rulesVersion'] })
    expect(() => disciplineById('wizardly', unknown)).toThrow(`no version ${unknown}`)
  }
})
