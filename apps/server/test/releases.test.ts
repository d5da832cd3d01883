// Each folder holds what one release stored, and is never changed. `npm run fixtures` makes one.
import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { gunzipSync } from 'node:zlib'
import { disciplineById } from '@wandplay/rules'
import { verifyRecord } from '@wandplay/rules/proof'
import { runScript } from '@wandplay/rules/script'
import { beforeAll, describe, expect, test } from 'vitest'
import { restoreInto } from './command.ts'
import { PASSWORD } from './duelists.ts'
import { testServer } from './test-server.ts'

const RELEASES = fileURLToPath(new URL('releases/', import.meta.url))

describe.each(readdirSync(RELEASES))('what release %s stored', (release) => {
  const path = (name) => `${RELEASES}${release}/${name}`
  const sequel = JSON.parse(gunzipSync(readFileSync(path('sequel.json.gz'))))
  const server = testServer({}, (env) => restoreInto(env, path('backup.jsonl.gz')))
  const sessions = {}
  const as = (name) => server.caller(sessions[name])

  beforeAll(async () => {
    for (const name of ['Ash', 'Birch', 'Cedar']) {
      sessions[name] = await server.caller().post('/api/sessions', { name, password: PASSWORD })
    }
  })

  async function playOn({ sent }) {
    const players = { Ash: as('Ash'), Birch: as('Birch'), Cedar: as('Cedar') }
    for (const { by, event, payload } of sent) {
      expect(await players[by].send(event, payload)).toEqual({ ok: true })
    }
  }

  async function download(path) {
    const headers = { authorization: `Bearer ${sessions.Ash.token}` }
    return (await fetch(server.url + path, { headers })).text()
  }

  test.each(readdirSync(path('')).filter((name) => name.startsWith('record-')))(
    '%s verifies, and its script resolves',
    (name) => {
      const record = JSON.parse(readFileSync(path(name), 'utf8'))
      const { script, rulesVersion } = record
      expect(verifyRecord(record)).toMatchObject({ finding: 'sound' })
      expect(runScript({ ...script, rulesVersion }).run.result).toEqual(record.result)
    },
  )

  test.each(sequel.matches)(
    'a duel of $discipline goes on as it did, to its end',
    async (match) => {
      const { id, rulesVersion, rounds, result, story } = match
      const ash = as('Ash')
      await playOn(match)
      expect(await ash.view(id)).toMatchObject({ rulesVersion, rounds, result })
      expect(await download(`/api/matches/${id}/account`)).toBe(story)

      // An encounter waits for its game master's word.
      const ruling = { type: 'conclude' }
      if (!result)
        expect(await ash.send('rule', { match: id, after: 0, ruling })).toEqual({ ok: true })
      const record = await ash.get(`/api/matches/${id}/record`)
      expect(record).toMatchObject({ format: 1, rulesVersion })
      expect(verifyRecord(record)).toMatchObject({ finding: 'sound' })
    },
  )

  test('the newest rules still read its moves', () => {
    for (const { discipline, rounds } of sequel.matches) {
      for (const move of rounds.flatMap(({ moves }) => moves).filter(Boolean)) {
        expect(disciplineById(discipline).move.safeParse(move).error).toBeUndefined()
      }
    }
  })

  test('its records are still the same, to the signature', async () => {
    for (const name of readdirSync(path('')).filter((each) => each.startsWith('record-'))) {
      const record = JSON.parse(readFileSync(path(name), 'utf8'))
      expect(await as('Ash').get(`/api/matches/${record.id}/record`)).toEqual(record)
    }
  })

  test('its tournament is played out under the rules that it began with', async () => {
    const read = () => as('Ash').get(`/api/tournaments/${sequel.tournament}`)
    const [{ duels }] = (await read()).rounds[0].filter((series) => series.duels.length > 0)
    const first = sequel.matches.find(({ id }) => id === duels[0].match)
    await playOn(first)

    const nextDuel = async () => {
      await server.time.advance(10_000)
      return (await read()).rounds[1]?.flatMap((series) => series.duels)[0]?.match
    }
    await expect.poll(nextDuel).toBeDefined()
    const { id, rulesVersion, seats } = await as('Ash').view(await nextDuel())
    expect(rulesVersion).toBe(first.rulesVersion)
    const players = seats.map(({ player }) => as(player.name))
    for (const each of players) await each.move(id, 1, (await each.view(id)).choices[0])
    expect(await players[0].resign(id)).toEqual({ ok: true })
    await server.time.advance(10_000)
    expect(await read()).toMatchObject({ status: 'over', winner: { kind: 'account' } })
  })

  test('each of its matches knows where it came from', async () => {
    const views = await Promise.all(sequel.matches.map(({ id }) => server.caller().view(id)))
    const others = views.filter(({ origin }) => origin !== 'friendly')
    expect(others).toMatchObject([
      { origin: 'ladder', stakes: { rated: true } },
      { origin: 'tournament', tournament: { id: sequel.tournament } },
      { origin: 'table', table: { id: sequel.table } },
    ])
  })

  test('its accounts, ratings, wands and table are whole', async () => {
    const ash = as('Ash')
    expect(await ash.get('/api/me')).toMatchObject({ admin: true })
    expect(await ash.get('/api/players/Ash')).toMatchObject({ wins: 1, rating: 1662, position: 1 })
    expect((await ash.get('/api/forge')).wands).toHaveLength(1)
    const table = await ash.get(`/api/tables/${sequel.table}`)
    expect(table.notes).toEqual(expect.arrayContaining(sequel.notes))
    const { entries } = await ash.get(`/api/tables/${sequel.table}/story`)
    expect(entries.filter(({ kind }) => kind === 'story')).toMatchObject(sequel.notes.toReversed())
    expect(entries.flatMap(({ match }) => match ?? [])).toEqual(
      table.encounters.flatMap(({ id, result }) => (result ? id : [])).reverse(),
    )
    expect(table.characters.map(({ name }) => name)).toEqual(['Maltas', 'Oriel', 'The Hag'])
  })

  test('its character file is imported, and exported as it was', async () => {
    const file = readFileSync(path('characters.json'), 'utf8')
    const ash = as('Ash')
    const { id } = await ash.post('/api/tables', { name: 'Friday' })
    await ash.post(`/api/tables/${id}/characters`, { file })
    expect(await ash.get(`/api/tables/${id}/characters`)).toMatchObject(JSON.parse(file))
  })
})
