import { beforeEach, expect, test } from 'vitest'
import { PASSWORD } from '../../../test/duelists.ts'
import { organising } from '../../../test/seasons.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const { account, administrator, season, win } = organising(server)

let admin
beforeEach(async () => {
  await server.db.club.deleteMany()
  admin = await administrator()
})

const change = async (body, by = admin) => (await by.http('PATCH', '/api/admin/club', body)).body
const actsOf = async (count) =>
  (await admin.get('/api/admin/acts')).acts.slice(0, count).map(({ act, detail }) => [act, detail])

async function unfurl(path) {
  const html = await (await fetch(server.url + path)).text()
  const tags = [...html.matchAll(/<meta property="og:(\w+)" content="([^"]*)"/g)]
  return Object.fromEntries(tags.map(([, key, content]) => [key, content]))
}

test('the club’s name and notice are in its link previews, as text', async () => {
  await change({ name: 'Owls & "Newts"', notice: ' Final on Friday.\r\n<b>$&</b> ' })
  expect(await server.caller().get('/api/club')).toEqual({
    name: 'Owls & "Newts"',
    notice: 'Final on Friday.\n<b>$&</b>',
    byInvitation: false,
  })
  const name = 'Owls &amp; &quot;Newts&quot;'
  for (const path of ['/', '/signup', '/duel/none']) {
    expect(await unfurl(path)).toMatchObject({
      site_name: name,
      title: name,
      description: 'Final on Friday. &lt;b&gt;$&amp;&lt;/b&gt;',
    })
  }
  const { id } = await season(admin, { minimumDuels: 1 })
  await win(await account('Ash'), await account())
  await server.time.advance(10_000)
  expect(await unfurl(`/seasons/${id}`)).toMatchObject({
    site_name: name,
    title: 'Season 1',
    description: expect.stringContaining('with 2 duelists. Ash leads.'),
  })

  expect(await change({ notice: '' })).toMatchObject({ name: 'Owls & "Newts"', notice: null })
  await change({ name: null })
  expect(await unfurl('/')).toMatchObject({ title: 'Wandplay', site_name: 'Wandplay' })
  expect(await actsOf(2)).toEqual([
    ['club', 'name'],
    ['club', 'notice'],
  ])
})

test('a page keeps the name while the database fails', async () => {
  await change({ name: 'Owls' })
  await unfurl('/')
  await server.db.$executeRaw`ALTER TABLE "Club" RENAME TO "Away"`
  const page = await unfurl('/').finally(
    () => server.db.$executeRaw`ALTER TABLE "Away" RENAME TO "Club"`,
  )
  expect(page.title).toBe('Owls')
})

test('sign-up can be by a link, which can be replaced', async () => {
  let made = 0
  const signUp = (invitation, by = server.caller()) =>
    by.post('/api/accounts', { name: `Newcomer ${++made}`, password: PASSWORD, invitation })
  const { invitation: link, webhook } = await change({ byInvitation: true })
  expect([link, webhook]).toEqual([expect.stringContaining(`${server.url}/signup#`), 'off'])
  expect((await change({ byInvitation: true, name: 'Owls' })).invitation).toBe(link)
  const code = link.split('=')[1]
  expect(JSON.stringify(await server.caller().get('/api/club'))).not.toContain(code)

  const guest = await server.guest()
  for (const typed of [undefined, '', link.slice(0, -1)]) {
    expect((await signUp(typed, guest)).error.code).toBe('account.not_invited')
  }
  expect(await signUp(`Join us at ${link}.`, guest)).toMatchObject({
    id: guest.id,
    kind: 'account',
  })
  expect((await signUp(code)).kind).toBe('account')

  const renewed = await admin.post('/api/admin/club/invitation')
  expect((await signUp(link)).error.message).toMatch(/has been replaced/)
  expect((await signUp(renewed.invitation)).kind).toBe('account')
  await change({ byInvitation: false })
  expect((await signUp()).kind).toBe('account')
  expect(await actsOf(2)).toEqual([
    ['door', 'open'],
    ['door', 'renewed'],
  ])
})

test('only an administrator changes it or reads the link, and bad text is refused', async () => {
  const ash = await account()
  const answers = [
    await change({ name: 'Mine' }, ash),
    await ash.get('/api/admin/club'),
    await ash.post('/api/admin/club/invitation'),
  ]
  expect(answers.map(({ error }) => error.code)).toEqual(Array(3).fill('admin.required'))
  for (const body of [{ name: ' ' }, { notice: 'a\0b' }, { notice: 'a'.repeat(501) }]) {
    expect((await change(body)).error.message).toMatch(/^(name|notice): can/)
  }
})
