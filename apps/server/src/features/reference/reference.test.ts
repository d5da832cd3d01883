import { readFileSync } from 'node:fs'
import { Validator } from '@seriousme/openapi-schema-validator'
import { CLIENT_EVENTS, ERROR_STATUSES, recordSchema, viewSchema } from '@wandplay/protocol'
import { capitalised, DISCIPLINES } from '@wandplay/rules'
import { Ajv2020 } from 'ajv/dist/2020.js'
import addFormats from 'ajv-formats'
import { beforeAll, describe, expect, test } from 'vitest'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const JSON_TYPE = 'application/json'
const PASSWORD = 'nine candles lit'
let document
let calls

beforeAll(async () => {
  document = await server.caller().get('/api/openapi.json')
  calls = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, call]) => {
      const verb = method.toUpperCase()
      return { ...call, path, verb, name: `${verb} ${path}` }
    }),
  )
})

const read = (path) => readFileSync(new URL(`../../../../../${path}`, import.meta.url), 'utf8')
const callNamed = (name) => calls.find((call) => call.name === name)
const bodyOf = (name) => callNamed(name).requestBody.content[JSON_TYPE].schema
const namesOf = (some) => some.map(({ name }) => name)
const filled = (path, value) => path.replace('{discipline}', 'incantation').replace(/{\w+}/g, value)

describe('the OpenAPI document', () => {
  test('is valid, and its references resolve', async () => {
    const validator = new Validator()
    expect(await validator.validate(structuredClone(document))).toEqual({ valid: true })
    expect(() => validator.resolveRefs()).not.toThrow()
  })

  test('gives every call a summary, a chapter and an answer', () => {
    expect(calls.length).toBeGreaterThan(60)
    const lacking = (lacks) => namesOf(calls.filter(lacks))
    expect(lacking(({ summary }) => !summary)).toEqual([])
    expect(lacking(({ tags }) => tags[0] === 'Server')).toEqual([
      'GET /api/openapi.json',
      'GET /healthz',
    ])
    expect(
      lacking(
        ({ responses }) => JSON.stringify(responses[200].content[JSON_TYPE]?.schema) === '{}',
      ),
      'give any other call an `answer` or `produces`',
    ).toEqual(['GET /api/openapi.json'])
  })

  test('gives every call an id of its own', () => {
    const ids = calls.map(({ operationId }) => operationId)
    expect([...new Set(ids.filter(Boolean))]).toEqual(ids)
  })

  test('leaves out no route of the API', () => {
    // Each line of the tree is a path's next piece, indented under the piece before it.
    const pieces = []
    const routes = server.routes.split('\n').flatMap((line) => {
      const [, indent, piece, verbs] = line.match(/^(.*)── (\S+)(?: \((.*)\))?/) ?? []
      if (!piece) return []
      pieces.splice((indent.length - 1) / 4, Infinity, piece)
      const path = pieces.join('').replace(/:(\w+)/g, '{$1}')
      return (verbs?.split(', ') ?? []).map((verb) => `${verb} ${path}`)
    })
    const described = namesOf(calls).filter((name) => name.includes(' /api/'))
    expect(routes.filter((route) => /^(?!HEAD)\w+ \/api\//.test(route)).sort()).toEqual(
      [...described, 'GET /api/docs'].sort(),
    )
  })

  test('has the fields, names, defaults and requirements of requests', () => {
    expect(bodyOf('POST /api/matches')).toMatchObject({
      required: ['discipline'],
      additionalProperties: false,
      properties: { discipline: { enum: expect.arrayContaining(['wizardly', 'devices']) } },
    })
    expect(bodyOf('POST /api/tournaments')).toMatchObject({
      required: ['name', 'discipline', 'format'],
      properties: { clock: { default: 'standard' }, bestOf: { default: 1, minimum: 1 } },
    })
    expect(bodyOf('POST /api/tournaments').properties.clock.enum).not.toContain('none')
    expect(callNamed('GET /api/ladder').parameters).toContainEqual({
      in: 'query',
      name: 'page',
      required: false,
      schema: { type: 'integer', default: 1, minimum: 1, maximum: 1_000_000 },
    })
  })

  test('names shared schemas, and gives a download its own type', () => {
    const answer = (name) => callNamed(name).responses[200].content
    expect(answer('GET /api/matches/{id}')[JSON_TYPE].schema).toEqual({
      $ref: '#/components/schemas/View',
    })
    expect(document.components.schemas.Table.properties.referee).toEqual({
      $ref: '#/components/schemas/Player',
    })
    expect(Object.keys(answer('GET /api/matches/{id}/account'))).toEqual(['text/markdown'])
  })

  test('says which calls need a token', async () => {
    const wrong = []
    for (const { name, verb, path, security } of calls) {
      const body = verb === 'GET' ? undefined : '{}'
      const headers = body && { 'content-type': JSON_TYPE }
      const { status } = await fetch(server.url + filled(path, 'x'), {
        method: verb,
        body,
        headers,
      })
      // A body is checked before its sender, so a call with required fields shows nothing here.
      if (status === 400) continue
      if ((status === 401) !== security.every(({ bearer }) => bearer)) wrong.push(name)
    }
    expect(wrong, 'set `by` on these calls').toEqual([])
  })

  test('is fitted by real requests, answers and refusals', async () => {
    const ajv = addFormats(new Ajv2020({ strict: false }))
    function expectFit(name, { content }, value) {
      const fits = ajv.compile({ ...content[JSON_TYPE].schema, components: document.components })
      expect(fits(value) || fits.errors, name).toBe(true)
    }
    async function ask(caller, name, { id = '', body, status = 200 } = {}) {
      const { verb, path, requestBody, responses } = callNamed(name)
      if (body) expectFit(name, requestBody, body)
      const answer = await caller.http(verb, filled(path, id), body)
      expect(answer.status, name).toBe(status)
      expectFit(name, responses[status] ?? responses.default, answer.body)
      return answer.body
    }

    const nobody = server.caller()
    const account = { name: 'Ash', password: PASSWORD }
    const ash = server.caller(await ask(nobody, 'POST /api/accounts', { body: account }))
    const birch = server.caller(await ask(nobody, 'POST /api/guests', { body: {} }))
    const { id } = await ask(ash, 'POST /api/matches', { body: { discipline: 'wizardly' } })
    await ask(birch, 'POST /api/matches/{id}/seats', { id, body: {} })
    await Promise.all([ash.move(id, 1, 'swish'), birch.move(id, 1, 'flick')])
    for (const viewer of [ash, nobody]) await ask(viewer, 'GET /api/matches/{id}', { id })
    await ask(ash, 'GET /api/matches/{id}/record', { id, status: 409 })
    await birch.resign(id)
    await ask(ash, 'GET /api/matches/{id}/record', { id })
    await ask(nobody, 'GET /api/players/{name}', { id: 'Ash' })
    await ask(ash, 'POST /api/forge/craft', { body: { level: 1, shares: { fire: 100 } } })
    await ask(ash, 'GET /api/me/kits/{discipline}')
    const table = await ask(ash, 'POST /api/tables', { body: { name: 'The Vault' } })
    await ask(ash, 'POST /api/tables/{id}/add', { id: table.id, body: { name: 'Cinder' } })
    await ask(ash, 'GET /api/tables/{id}/characters', { id: table.id })
    for (const { name, verb, path, responses } of calls) {
      if (verb !== 'GET' || path.includes('{') || !responses[200].content[JSON_TYPE]) continue
      await ask(ash, name, { status: path.includes('/admin/') ? 403 : 200 })
    }
  })
})

describe('a discipline’s schemas', () => {
  const ajv = addFormats(new Ajv2020({ strict: false }))
  const fitting = (schema) => ajv.compile({ ...schema, components: document.components })
  const component = (name) => fitting({ $ref: `#/components/schemas/${name}` })

  test.each(DISCIPLINES)('of $title fit its example and its views', async ({ id }) => {
    const [isRules, isDuelist, isMove] = ['Rules', 'Duelist', 'Move'].map((part) =>
      component(capitalised(id) + part),
    )
    const { rules = {}, duelists, rounds } = JSON.parse(read(`examples/${id}.json`))
    const request = { discipline: id, rules, duelists, opponent: 'npc' }
    const host = await server.guest()
    const { choices } = await host.view((await host.post('/api/matches', request)).id)
    const moves = rounds.flatMap((round) => round.moves ?? []).filter(Boolean)

    expect(fitting(bodyOf('POST /api/matches'))(request)).toBe(true)
    expect(isRules(rules)).toBe(true)
    expect(duelists.filter((duelist) => !isDuelist(duelist))).toEqual([])
    expect(Math.min(moves.length, choices.length)).toBeGreaterThan(0)
    expect([...moves, ...choices].filter((move) => !isMove(move))).toEqual([])

    expect([{ roundLimit: 0 }, { haste: true }, []].filter((each) => isRules(each))).toEqual([])
    expect([{ name: 7 }, { haste: true }, 'Ash'].filter((each) => isDuelist(each))).toEqual([])
    expect(['jig', ['jig'], [], { jig: 1 }, 7, null].filter((each) => isMove(each))).toEqual([])
  })

  test('hold a request’s set-up and a view’s moves', () => {
    const isRequest = fitting(bodyOf('POST /api/matches'))
    expect(isRequest({ discipline: 'wizardly', rules: { caldwen: 'yes' } })).toBe(false)
    expect(isRequest({ discipline: 'wizardly', duelists: [{ hp: -1 }, {}] })).toBe(false)
    const { move, choices } = document.components.schemas.View.properties
    expect([null, 'flick', ['flick', 'parry'], 'jig'].map((each) => fitting(move)(each))).toEqual([
      true,
      true,
      true,
      false,
    ])
    expect(fitting(choices)(['flick', 'jig'])).toBe(false)
  })
})

describe('docs/protocol.md', () => {
  const page = read('docs/protocol.md')
  const section = (title) => page.split(/^## /m).find((text) => text.startsWith(title))
  const missing = (names, title) =>
    names.filter((name) => !new RegExp(`^\\| [^|]*\`${name}[ \`]`, 'm').test(section(title)))

  test('has a row for every event that a client sends', () => {
    expect(missing(Object.keys(CLIENT_EVENTS), 'What a client sends')).toEqual([])
  })

  test('has a row for every event that the server sends', () => {
    // They exist only as a type.
    const [events] = read('packages/protocol/src/events.ts').match(/interface ServerEvents.*?^}/ms)
    const names = [...events.matchAll(/^ {2}'?([\w-]+)'?[(:]/gm)].map(([, name]) => name)
    expect(names).toContain('reveal')
    expect(missing(names, 'What the server sends')).toEqual([])
  })

  test('has a row for every field of a view and of a record', () => {
    expect(missing(Object.keys(viewSchema.shape), 'A view')).toEqual([])
    expect(missing(Object.keys(recordSchema.shape), 'The record')).toEqual([])
  })
})

test('docs/api.md has a row for every code that the server refuses with', () => {
  const page = read('docs/api.md')
  expect(Object.keys(ERROR_STATUSES).filter((code) => !page.includes(`\`${code}\``))).toEqual([])
})
