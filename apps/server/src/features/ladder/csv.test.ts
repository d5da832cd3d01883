import { parse } from 'csv-parse/sync'
import { expect, it } from 'vitest'
import { duelists } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'
import { CSV_PAGE_SIZE } from './csv.ts'
import { asText } from './spreadsheet-text.ts'

const server = testServer()
const { account, beat } = duelists(server)

async function download(query = '') {
  const bytes = Buffer.from(
    await (await fetch(`${server.url}/api/ladder.csv${query}`)).arrayBuffer(),
  )
  return { bytes, rows: parse(bytes, { bom: true, columns: true }) }
}

it.each([
  ...['=1+1', '+Ash', '-Ash', '@SUM(A1)', '＝A1', '007', '1e5', '1-2', '(5)', '$5', '#N/A'],
  ...['TRUE', 'false', 'Merlin 2', 'Mar 1', 'SEPT2', 'March-5', 'Oktober 3', 'kr 5', "'Tis"],
])('marks %s as text', (name) => expect(asText(name)).toBe(`'${name}`))

it.each(['Ash', 'May', 'Éowyn', '魔法使い', 'True Grit'])('leaves %s alone', (name) =>
  expect(asText(name)).toBe(name),
)

it('is only a heading while the ladder is empty, and refuses a discipline that is not', async () => {
  expect(String((await download()).bytes)).toMatch(/^\uFEFFname,position,rating,[a-z,]+\r\n$/)
  expect((await fetch(`${server.url}/api/ladder.csv?discipline=chess`)).status).toBe(400)
})

it('says what the ladder says', async () => {
  await beat(await account('Éowyn Grey'), await account('007'))
  const { players } = await server.caller().get('/api/ladder')
  expect((await download()).rows).toMatchObject([
    { name: 'Éowyn Grey', position: '1', rating: `${players[0].rating}`, wins: '1' },
    { name: "'007", position: '2', rating: `${players[1].rating}`, provisional: 'true' },
  ])
})

it('has everyone once, with ties that span its pages', async () => {
  const { db } = server
  const model = await db.rating.findFirst()
  const ids = Array.from({ length: 2 * CSV_PAGE_SIZE + 1 }, (_, n) => `Wizard ${1000 + n}`)
  await db.player.createMany({ data: ids.map((id) => ({ id, name: id, kind: 'account' })) })
  const secrets = { passwordHash: '', recoveryHash: '' }
  await db.account.createMany({
    data: ids.map((id) => ({ playerId: id, nameKey: id, look: id, lowerLook: id, ...secrets })),
  })
  await db.rating.createMany({
    data: ids.map((playerId, n) => {
      const rung = 2000 - Math.floor(n / 7)
      return { ...model, playerId, discipline: 'sculpt', rung, rating: rung }
    }),
  })
  const { rows } = await download('?discipline=sculpt')
  expect(rows.map(({ name, position }) => [name, Number(position)])).toEqual(
    ids.map((name, n) => [`'${name}`, n - (n % 7) + 1]),
  )

  await db.rating.updateMany({ where: { playerId: ids[9] }, data: { bot: true } })
  expect((await download('?discipline=sculpt')).rows).toHaveLength(ids.length - 1)
  const ofBots = await download('?discipline=sculpt&bots=true')
  expect(ofBots.rows).toMatchObject([{ name: `'${ids[9]}`, position: '1' }])
})
