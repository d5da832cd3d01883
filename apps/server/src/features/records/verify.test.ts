import { createHash, createPublicKey, verify as verifySignature } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { verifyRecord } from '@wandplay/rules/proof'
import { describe, expect, test } from 'vitest'
import { wandplay } from '../../../test/command.ts'
import { duelists, elsewhere } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'

const FIXTURE = fileURLToPath(new URL('fixtures/record-1.json', import.meta.url))
const text = readFileSync(FIXTURE, 'utf8')
const stored = JSON.parse(text)
const sha256 = (bytes) => createHash('sha256').update(bytes)
const fingerprint = sha256(Buffer.from(stored.publicKey, 'hex')).digest('hex')

const verify = (input, ...options) => wandplay(['verify', '-', ...options], {}, input).ended

const sortKeys = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value

describe('a stored record of format 1', () => {
  test('is sound, and its key’s fingerprint is printed', async () => {
    const { status, stdout } = await wandplay(['verify', FIXTURE]).ended
    expect(stdout).toContain(`The record of duel ${stored.id} is sound`)
    expect(stdout).toContain(fingerprint)
    expect(status).toBe(0)
  })

  test('is sound with a BOM, CRLF, tabs and its keys in another order', async () => {
    const saved = `\uFEFF${JSON.stringify(stored, sortKeys, '\t')}\n`.replaceAll('\n', '\r\n')
    expect(await verify(saved, '--key', fingerprint.toUpperCase())).toMatchObject({ status: 0 })
  })

  test('can be checked from docs/protocol.md, with none of our code', () => {
    const canonical = (value) => JSON.stringify(value, sortKeys)
    const hash = (...parts) => sha256(canonical(parts)).digest()
    const { signature, ...signed } = stored
    const { id, seed, rounds } = stored
    expect(hash('seed', seed).toString('hex')).toBe(stored.seedHash)
    for (const { round, moves, salts, seals, dice } of rounds) {
      const sealOf = (move, seat) => hash('move', id, round, seat, move, salts[seat])
      expect(moves.map((move, seat) => sealOf(move, seat).toString('hex'))).toEqual(seals)
      const entropy = stored.entropy.map((given) => (given?.round <= round ? given.value : null))
      const draw = (index) => hash('dice', seed, entropy, round, index).readUInt32BE()
      expect(dice.map(({ sides }, index) => ({ sides, value: (draw(index) % sides) + 1 }))).toEqual(
        dice,
      )
    }
    const x = Buffer.from(stored.publicKey, 'hex').toString('base64url')
    const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } })
    const message = Buffer.from(canonical(signed))
    expect(verifySignature(null, message, key, Buffer.from(signature, 'hex'))).toBe(true)
  })

  test.each([
    ['a changed move', [text.replaceAll('"swish"', '"lunge"')], /round 1: the move of seat 0/],
    ['a changed name', [text.replace('"Ash"', '"Elm"')], /the signature does not match/],
    ['a later format', [JSON.stringify({ ...stored, format: 3 })], /format 3.*release that wrote/],
    ['only its script', [JSON.stringify(stored.script)], /not a duel’s record/],
    ['its end cut off', [text.slice(0, 200)], /line \d+: /],
    ['a field given twice', [text.replace('{', '{"result":null,')], /"result" is given twice/],
    ['a second record', [text + text], /expected one record/],
    ['nothing', [''], /no record in it/],
    [
      'another key asked for',
      [text, '--key', 'ab'.repeat(32)],
      /signed by the key \w+, not by abab/,
    ],
    ['an empty --key', [text, '--key', ''], /--key: expected the 64 hex digits/],
  ])('with %s fails in one line', async (_, args, cause) => {
    const { status, stdout, stderr } = await verify(...args)
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)])
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
  })
})

describe('a server', () => {
  const server = testServer()
  const recordOf = (id) => server.caller().get(`/api/matches/${id}/record`)

  test('has one key, on every node and after a restart, and gives out only its public half', async () => {
    const key = await server.caller().get('/api/key')
    expect(Object.keys(key)).toEqual(['publicKey', 'fingerprint'])
    await server.restart()
    expect(await (await elsewhere(server))().get('/api/key')).toEqual(key)
  })

  test('signs sound records of a resignation, a forfeit and an abort', async () => {
    const resigned = await server.duel({ duelists: [{ name: 'Elm', rank: 'master' }, {}] })
    await resigned.play(1, ['Swish', 'parry'], 'flick')
    await resigned.ash.move(resigned.id, 2, 'lunge')
    await resigned.birch.resign(resigned.id)
    const forfeited = await server.duel({ clock: 'quick' })
    await forfeited.play(1, 'dodge', 'dodge')
    // In small steps, since on PostgreSQL time is called only once every node has been heard from.
    while (!(await forfeited.ash.view(forfeited.id)).result) await server.time.advance(1000)
    const aborted = await resigned.ash.post('/api/matches', { discipline: 'wizardly' })
    await resigned.ash.resign(aborted.id)

    const { fingerprint } = await server.caller().get('/api/key')
    for (const [by, { id }] of [
      ['resignation', resigned],
      ['forfeit', forfeited],
      ['abort', aborted],
    ]) {
      const record = await recordOf(id)
      expect(record.result.by).toBe(by)
      expect(verifyRecord(record)).toMatchObject({ finding: 'sound', signer: fingerprint })
    }
  })

  test('signs the records in a player’s export too', async () => {
    const { account, beat } = duelists(server)
    const ash = await account()
    await beat(ash, await account())
    const { records } = await ash.get('/api/me/data')
    expect(records.map((record) => verifyRecord(record).finding)).toEqual(['sound'])
  })
})
