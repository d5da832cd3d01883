import { readFile } from 'node:fs/promises'
import { Wandplay } from '@wandplay/client'
import { MAX_CHARACTER_FILE_BYTES } from '@wandplay/protocol'
import { DISCIPLINES } from '@wandplay/rules'
import { verifyRecord } from '@wandplay/rules/proof'
import { describe, expect, onTestFinished, test } from 'vitest'
import { testServer } from '../../../test/test-server.ts'
import { IDLE_GUEST_MS } from '../../core/players/players.ts'

const server = testServer()
const OK = { ok: true }

/** A game master with an NPC, and a player who has taken the one player character. */
async function evening({ heroName = 'Ysolde' } = {}) {
  const [gm, player] = [await server.guest('Keeper'), await server.guest('Pat')]
  const { id } = await gm.post('/api/tables', { name: 'The Sunken Academy' })
  const path = `/api/tables/${id}`
  const act = (who, name, body) => who.post(`${path}/${name}`, body)
  await act(gm, 'add', { name: heroName, sheets: { wizardly: { hp: 20 } } })
  const { characters } = await act(gm, 'add', {
    name: 'Rival',
    npc: true,
    sheets: { wizardly: { hp: 6 } },
  })
  const [hero, npc] = characters.map((character) => character.id)
  await act(player, 'take', { character: hero })

  async function begin(discipline = 'wizardly', npcSeat = {}) {
    const seats = [
      { character: hero, side: 0 },
      { character: npc, side: 1, ...npcSeat },
    ]
    const table = await act(gm, 'encounter', { discipline, seats })
    if (table.error) return table
    const match = table.encounters.find(({ result }) => !result).id
    const rule = async (ruling, who = gm) =>
      who.send('rule', { match, after: (await gm.view(match)).table.rulings.length, ruling })
    const play = async (own, npcs) => {
      const { round } = await gm.view(match)
      await player.move(match, round, own)
      return gm.send('move', { match, round, seat: 1, move: npcs })
    }
    return { match, rule, play }
  }
  return { gm, player, path, act, hero, npc, begin }
}

test('an encounter calls its players, and is in their past duels but not the game master’s', async () => {
  const { gm, player, begin } = await evening()
  const { match, rule } = await begin()
  const inbox = async () => (await player.get('/api/notices')).notices
  expect(await inbox()).toMatchObject([{ kind: 'turn', match }])
  await rule({ type: 'conclude' })
  const past = async (who) => (await who.get('/api/me/duels')).duels.map(({ id }) => id)
  expect([await past(player), await past(gm)]).toEqual([[match], []])
})

test('an encounter cannot be played on from, since its sheets are the table’s', async () => {
  const { player, begin } = await evening()
  const { match, rule } = await begin()
  await rule({ type: 'conclude' })
  const { error } = await player.post(`/api/matches/${match}/variations`, { after: 0 })
  expect(error).toMatchObject({
    code: 'match.no_variation',
    message: expect.stringContaining('game master'),
  })
})

test('a seat that is handed on no longer calls its last holder', async () => {
  const { gm, player, begin } = await evening()
  const { rule } = await begin()
  expect(await rule({ type: 'hand-over', seat: 0, player: gm.id })).toEqual({ ok: true })
  expect((await player.get('/api/notices')).notices).toEqual([])
})

test('wounds and the dueling record last between encounters, and across a restart', async () => {
  const { gm, player, path, act, hero, begin } = await evening()
  const { match, rule, play } = await begin()
  await play('parry', 'flick')
  await play('lunge', 'flick')
  expect((await act(gm, 'edit', { character: hero, wins: 9 })).error.code).toBe('table.busy')
  expect(await rule({ type: 'conclude' })).toEqual(OK)
  expect((await player.view(match)).stakes).toEqual({ rated: false, because: 'friendly' })
  await expect.poll(() => player.heard('table')).not.toHaveLength(0)

  await server.restart()
  expect((await gm.get(path)).characters).toMatchObject([
    { wins: 1, sheets: { wizardly: { sheet: { hp: 20, damage: 1 } } } },
    { defeats: 1, sheets: { wizardly: { sheet: { damage: 6 } } } },
  ])
  expect((await begin()).error.message).toMatch(/Rival cannot fight.*stunned/)
  await act(gm, 'time', { hours: 1 })
  await act(gm, 'edit', { character: hero, wins: 6, defeats: 3 })
  const next = await begin()
  expect((await player.view(next.match)).scene.duelists[0]).toMatchObject({
    damage: 0,
    rank: 'expert',
  })
})

test('only the game master rules or edits, and a player acts only for their own character', async () => {
  const { player, path, act, hero, npc, begin } = await evening()
  const stranger = await server.guest()
  const requests = {
    add: { name: 'X' },
    edit: { character: hero },
    remove: { character: hero },
    time: { hours: 1 },
    customs: {},
    characters: { file: '{}' },
  }
  for (const [name, body] of Object.entries(requests)) {
    expect((await act(player, name, body)).error.code).toBe('ruling.not_referee')
  }
  expect((await player.get(`${path}/characters`)).error.code).toBe('ruling.not_referee')
  expect((await act(stranger, 'take', { character: hero })).error.code).toBe('character.taken')
  expect((await act(stranger, 'take', { character: npc })).error.code).toBe('character.not_found')
  expect((await act(stranger, 'release', { character: hero })).error.code).toBe(
    'character.not_yours',
  )

  const { match, rule } = await begin()
  expect((await rule({ type: 'take-back' }, player)).error.code).toBe('ruling.not_referee')
  const forNpc = await player.send('move', { match, round: 1, seat: 1, move: 'flick' })
  expect(forNpc.error.code).toBe('match.not_seated')
  const gift = await rule({ type: 'hand-over', seat: 0, player: stranger.id })
  expect(gift.error.message).toMatch(/joined the table/)
})

test('a character is handed back, seat and all, to a player who lost their link', async () => {
  const { gm, player, act, hero, begin } = await evening()
  const { match } = await begin('wizardly', { bot: 'npc' })
  const again = await server.guest('Pat')
  await act(again, 'join')
  for (const each of [player, again]) await each.watch(match)
  await act(gm, 'assign', { character: hero, player: again.id })
  await expect.poll(() => again.heard('view').at(-1)?.seat).toBe(0)
  await expect.poll(() => player.heard('view').at(-1)?.seat).toBeNull()
  expect((await player.move(match, 1, 'flick')).error.code).toBe('match.not_seated')
  expect(await again.move(match, 1, 'flick')).toEqual(OK)
  expect((await gm.view(match)).rounds).toHaveLength(1)
})

test('an NPC’s seat, and so its sheet, cannot be handed to a player', async () => {
  const { player, path, act, hero, begin } = await evening()
  const friend = await server.guest()
  await act(friend, 'join')
  const { match, rule } = await begin('sculpt')
  const gift = await rule({ type: 'hand-over', seat: 1, player: friend.id })
  expect(gift.error.message).toMatch(/NPC’s sheet is yours alone/)
  expect((await friend.view(match)).secret).toBeNull()
  expect((await player.get(path)).encounters[0].characters).toEqual([hero, null])
})

test('a player cannot undo a take-over by taking their own character again', async () => {
  const { gm, player, act, hero, begin } = await evening()
  const { match, rule } = await begin()
  await rule({ type: 'hand-over', seat: 0, player: gm.id })
  await act(player, 'take', { character: hero })
  expect((await player.view(match)).seat).toBeNull()
})

test('a move stands if its duelist is put out by a ruling and brought back', async () => {
  const { gm, player, act, hero, npc } = await evening()
  const ally = (await act(gm, 'add', { name: 'Ally' })).characters[2].id
  const seats = [hero, ally, npc].map((character) => ({ character, side: +(character === npc) }))
  const [{ id: match }] = (await act(gm, 'encounter', { discipline: 'incantation', seats }))
    .encounters
  await player.move(match, 1, (await player.view(match)).choices[0])
  const { seals, move } = await player.view(match)
  const setHp = (after, value) =>
    gm.send('rule', { match, after, ruling: { type: 'adjust', seat: 0, key: 'hp', value } })
  await setHp(0, 0)
  expect(await player.view(match)).toMatchObject({ out: [0], seals: [null, null, null] })
  await setHp(1, 10)
  expect(await player.view(match)).toMatchObject({ out: [], seals, move })
})

test('a number that the scene does not show is adjusted without being told', async () => {
  const { gm, begin } = await evening()
  const { match, rule } = await begin('incantation')
  await rule({ type: 'adjust', seat: 0, key: 'level0', value: 9 })
  await rule({ type: 'adjust', seat: 0, key: 'hp', value: 50 })
  await rule({ type: 'adjust', seat: 1, key: 'hp', value: 5 })
  const told = async (who) => (await who.view(match)).table.rulings.map(({ text }) => text)
  expect(await told(await server.guest())).toEqual([
    'The game master adjusts Ysolde.',
    expect.stringMatching(/sets Ysolde’s HP from \d+ to 50/),
    'The game master adjusts Rival.',
  ])
  expect((await told(gm))[0]).toMatch(/Wand of .* to 9/)
})

test('the game master alone is told what a real die decides', async () => {
  const { gm, player, act, begin } = await evening()
  await act(gm, 'customs', { realDice: true })
  const { match, play } = await begin()
  await play('flick', 'flick')
  await gm.send('dice', { match, round: 1, after: 0, values: [3] })
  expect((await gm.view(match)).desk.die).toEqual({
    sides: 6,
    thrown: [3],
    hint: {
      low: expect.stringContaining('Ysolde wins initiative, 3 to 1'),
      high: expect.stringContaining('Rival wins initiative, 6 to 3'),
    },
  })
  expect(await player.view(match)).not.toHaveProperty('desk')
})

test('the handbook gives a form every default, and no choice of being refereed', async () => {
  const { disciplines } = await server.caller().get('/api/handbook')
  const { rules, sheet } = disciplines.find(({ id }) => id === 'sculpt')
  expect(sheet.properties.weapon.default).toBe('staff')
  expect(Object.keys(rules.properties)).toEqual(['roundLimit', 'range'])
})

test('the game master’s record is whole, the others’ partial, and both verify', async () => {
  const { gm, player, act, begin } = await evening()
  await act(gm, 'customs', { realDice: true })
  const { match, rule, play } = await begin()
  await play('flick', 'flick')
  await gm.send('dice', { match, round: 1, after: 0, values: [6, 1] })
  await play('parry', 'swish')
  await rule({ type: 'take-back' })
  await rule({ type: 'adjust', seat: 0, key: 'prestige', value: 3 })
  await rule({ type: 'roll', count: 3, sides: 100, hidden: true })
  await play('swish', 'parry')
  await rule({ type: 'conclude' })

  const [whole, partial] = [
    await gm.get(`/api/matches/${match}/record`),
    await player.get(`/api/matches/${match}/record`),
  ]
  expect([whole, partial].map((record) => verifyRecord(record).finding)).toEqual(['sound', 'sound'])
  expect(whole).toMatchObject({ result: { winner: 0, by: 'stun' }, table: { partial: false } })
  expect(whole.rounds[0].dice).toMatchObject([
    { value: 6, typed: true },
    { value: 1, typed: true },
  ])
  expect(partial.table.partial).toBe(true)
  expect(partial.script.duelists).toEqual([{ name: 'Ysolde' }, { name: 'Rival' }])
  // As a word, since a seal's hex digits can spell it.
  expect(JSON.stringify(whole)).toMatch(/\b3d100\b/)
  expect(player.received.join()).not.toMatch(/\b3d100\b/)
  const { referee } = await server.db.match.findUnique({ where: { id: match } })
  expect([...gm.received, ...player.received].join()).not.toContain(referee.hiddenSeed)
})

test('NPCs are listed to the game master alone, and a sheet to its own player', async () => {
  const { player, path } = await evening()
  expect((await player.get(path)).characters).toMatchObject([
    { sheets: { wizardly: { sheet: { hp: 20 } } } },
  ])
  expect((await server.caller().get(path)).characters).toMatchObject([
    { sheets: { wizardly: { sheet: null } } },
  ])
})

test.each(DISCIPLINES.map(({ id }) => id))(
  'an encounter in %s writes sheets that open again',
  async (discipline) => {
    const { gm, player, path, act, begin } = await evening()
    const { match, rule } = await begin(discipline, { bot: 'npc' })
    for (let step = 0; step < 6; step++) {
      const [own, desk] = [await player.view(match), await gm.view(match)]
      const [who, { question }] = desk.question ? [gm, desk] : [player, own]
      if (question)
        await who.send('answer', {
          match,
          round: own.round,
          question: question.index,
          answer: question.options[0],
        })
      else if (own.choices.length)
        expect(await player.move(match, own.round, own.choices[0])).toEqual(OK)
    }
    await rule({ type: 'conclude' })
    const record = await gm.get(`/api/matches/${match}/record`)
    expect(record.rounds).not.toHaveLength(0)
    expect(verifyRecord(record)).toMatchObject({ finding: 'sound' })
    const { characters } = await act(gm, 'time', { hours: 8 })
    expect(characters[0].sheets[discipline].summary).not.toHaveLength(0)
    const file = JSON.stringify(await gm.get(`${path}/characters`))
    const copies = (await act(gm, 'characters', { file })).characters.slice(2)
    expect(copies.map(({ sheets }) => sheets)).toEqual(characters.map(({ sheets }) => sheets))
  },
)

describe('a character file', () => {
  test('of format 1, as it was stored, is imported whole', async () => {
    const file = await readFile(new URL('fixtures/characters-1.json', import.meta.url), 'utf8')
    const { gm, path, act } = await evening()
    expect(await act(gm, 'characters', { file })).not.toHaveProperty('error')
    const { characters } = await gm.get(`${path}/characters`)
    expect(characters.slice(2)).toMatchObject(JSON.parse(file).characters)
  })

  test('as the manual shows it is imported', async () => {
    const manual = await readFile(new URL('../../../../../docs/table.md', import.meta.url), 'utf8')
    const { gm, act } = await evening()
    const file = manual.split(/```(?:json)?/)[1]
    expect((await act(gm, 'characters', { file })).characters).toHaveLength(4)
  })

  test('may be as large as the stated limit, and no larger', async () => {
    const { gm, act } = await evening()
    const file = '{"characters": [{"name": "Wren"}]}'.padEnd(MAX_CHARACTER_FILE_BYTES, '\n')
    expect((await act(gm, 'characters', { file })).characters).toHaveLength(3)
    expect((await act(gm, 'characters', { file: `${file} ` })).error.message).toMatch(/4 MiB/)
  })

  test('reads the same with a byte-order mark, CRLF and other letter case', async () => {
    const { gm, act } = await evening()
    const file =
      '\uFEFF{\r\n"Characters": [{"NAME": "Wren", "Diploma": "Grand Master", "Sheets": {"Wizardly": {"HP": 9}}}]}\r\n'
    expect((await act(gm, 'characters', { file })).characters[2]).toMatchObject({
      name: 'Wren',
      rank: 'grand-master',
      sheets: { wizardly: { sheet: { hp: 9 } } },
    })
  })

  test.each([
    [
      '{"characters": [{"name": "A"}, {"name": "B", "sheets": {"wizardly": {"wnad": 1}}}]}',
      /characters\[1\].sheets.wizardly: unknown field "wnad"/,
    ],
    ['{"characters": [{"name": "A"},\n{"name": }]}', /^line 2/],
    ['{"format": 2, "characters": []}', /format: this Wandplay reads format 1, not 2/],
  ])('%s names its fault, and imports nothing', async (file, cause) => {
    const { gm, path, act } = await evening()
    expect((await act(gm, 'characters', { file })).error.message).toMatch(cause)
    expect((await gm.get(path)).characters).toHaveLength(2)
  })
})

test('the Markdown account tells the encounter, and names stay text', async () => {
  const { player, begin } = await evening({ heroName: '<b>[x](y)*Z*' })
  const { match, rule, play } = await begin()
  await play('flick', 'parry')
  await rule({ type: 'note', text: '# see http://a.test' })
  await rule({ type: 'take-back' })
  const headers = { authorization: `Bearer ${player.token}` }
  const account = await (
    await fetch(`${server.url}/api/matches/${match}/account`, { headers })
  ).text()
  expect(account).toContain('## Round 1 (taken back)')
  expect(account).toContain('\\<b>\\[x]\\(y)\\*Z\\* against Rival.')
  expect(account).toContain('> The game master takes back round 1.')
  expect(account).not.toContain('http://')
})

test('the game master can have the players’ copy of the account, with no hidden roll', async () => {
  const { gm, begin } = await evening()
  const { match, rule } = await begin()
  await rule({ type: 'roll', count: 3, sides: 100, hidden: true })
  const headers = { authorization: `Bearer ${gm.token}` }
  const read = async (query) =>
    (await fetch(`${server.url}/api/matches/${match}/account${query}`, { headers })).text()
  expect(await read('')).toMatch(/3d100.*The players were not told this/)
  const copy = await read('?copy=players')
  expect(copy).toContain('rolls behind the screen')
  expect(copy).not.toContain('3d100')
})

test('the guests of a table are never swept away', async () => {
  const { gm, player, path } = await evening()
  await server.time.advance(IDLE_GUEST_MS + 1)
  expect([(await gm.get(path)).role, (await player.get(path)).role]).toEqual(['referee', 'player'])
})

test('a formal duel shows an NPC’s condition, and its numbers to its own seat alone', async () => {
  const { gm, player, act, npc, begin } = await evening()
  await act(gm, 'edit', { character: npc, sheets: { wizardly: { hp: 4321, wand: 3 } } })
  const { match, rule, play } = await begin()
  await player.watch(match)
  await play('flick', 'parry')
  const [own, rival] = (await player.view(match)).scene.duelists
  expect([own.hp, rival.condition]).toEqual([20, 'hurt'])
  expect(['hp', 'wand', 'damage'].filter((key) => key in rival)).toEqual([])
  expect((await gm.view(match)).desk.hands[1].secret).toEqual({
    vitals: { hp: 4321, wand: 3, damage: 2 },
  })
  await rule({ type: 'conclude' })
  expect(verifyRecord(await player.get(`/api/matches/${match}/record`)).finding).toBe('sound')
  expect(player.received.join()).not.toMatch(/"hp":4321|"wand":3/)
})

test('every bot plays a veiled duel, from either side of the veil', async () => {
  const { gm, act, hero, npc } = await evening()
  const [{ bots }] = (await gm.get('/api/handbook')).disciplines.filter(({ formal }) => formal)
  for (const { id: bot } of bots) {
    await act(gm, 'time', { hours: 1 })
    const seats = [hero, npc].map((character, side) => ({ character, side, bot }))
    const table = await act(gm, 'encounter', { discipline: 'wizardly', seats })
    const match = table.encounters.find(({ result }) => !result).id
    expect((await gm.view(match)).refereed.decided).not.toBeNull()
    await gm.send('rule', { match, after: 0, ruling: { type: 'conclude' } })
    expect(verifyRecord(await gm.get(`/api/matches/${match}/record`)).finding).toBe('sound')
  }
})

test('the host of an ordinary duel cannot veil a sheet from their guest', async () => {
  const host = await server.guest()
  const request = { discipline: 'wizardly', duelists: [{ hp: 999, veiled: true }, {}] }
  expect((await host.post('/api/matches', request)).error.message).toMatch(/only a game master/)
})

test('the client makes quick rulings in order, and loses none', async () => {
  const { gm, begin } = await evening()
  const { match, rule } = await begin()
  const client = new Wandplay({ url: server.url, token: gm.token })
  onTestFinished(() => client.close())
  const followed = client.follow(match)
  await followed.until(() => true)
  // Deaf to new views, it learns of this ruling only by being overtaken.
  client.socket.off('view')
  await rule({ type: 'pause', paused: true })
  const note = (text) => ({ type: 'note', text })
  const rulings = [note('One'), { type: 'take-back' }, note('Two'), note('Two'), note('Three')]
  const made = await Promise.allSettled(rulings.map((ruling) => followed.rule(ruling)))
  expect(made.map(({ value, reason }) => value ?? reason.code)).toEqual([
    1,
    'ruling.invalid',
    2,
    3,
    4,
  ])
  const told = (await gm.view(match)).table.rulings.map(({ text }) => text.split(': ')[1])
  expect(told.slice(1)).toEqual(['One', 'Two', 'Two', 'Three'])
})

describe('leaving', () => {
  const PASSWORD = 'correct horse'
  async function remove(who, path, body) {
    const headers = {
      authorization: `Bearer ${who.token}`,
      ...(body && { 'content-type': 'application/json' }),
    }
    const request = { method: 'DELETE', headers, body: JSON.stringify(body) }
    return (await fetch(server.url + path, request)).json()
  }
  async function depart(who, name) {
    const { token } = await who.post('/api/accounts', { name, password: PASSWORD })
    expect(await remove({ token }, '/api/me', { password: PASSWORD })).toEqual(OK)
  }

  test.each([
    ['is sent away', ({ gm, player, act }) => act(gm, 'dismiss', { player: player.id })],
    ['leaves', ({ player, act }) => act(player, 'leave')],
    ['deletes their account', ({ player }) => depart(player, 'Patience')],
  ])('a player who %s frees their character, who fights on', async (_, go) => {
    const night = await evening()
    const { gm, player, path, act } = night
    const { match } = await night.begin()
    const refused = await act(player, 'dismiss', { player: player.id })
    expect(refused.error.code).toBe('ruling.not_referee')
    await go(night)
    expect(await gm.get(path)).toMatchObject({ members: [], characters: [{ player: null }, {}] })
    expect((await gm.view(match)).desk.hands[0].choices).toHaveLength(6)
  })

  test('a deleted table is gone, and its encounters keep their secrets', async () => {
    const { gm, player, path, act, begin } = await evening()
    const { match, rule, play } = await begin()
    await play('flick', 'parry')
    expect((await remove(gm, path)).error.code).toBe('table.busy')
    await rule({ type: 'conclude' })
    expect((await remove(player, path)).error.code).toBe('ruling.not_referee')
    expect(await remove(gm, path)).toEqual(OK)
    expect((await gm.get(path)).error.code).toBe('table.not_found')
    expect((await act(player, 'join')).error.code).toBe('table.not_found')
    for (const each of [gm, player]) expect(await each.get('/api/tables')).toEqual({ tables: [] })
    const record = await player.get(`/api/matches/${match}/record`)
    expect([record.table.partial, verifyRecord(record).finding]).toEqual([true, 'sound'])
  })

  test('a game master’s deleted account ends the encounter, and takes the table along', async () => {
    const { gm, player, path, begin } = await evening()
    const { match } = await begin()
    await depart(gm, 'Keeper')
    expect((await player.view(match)).result.by).toBe('adjourned')
    expect((await player.get(path)).error.code).toBe('table.not_found')
  })

  test('a data export has one’s tables, and no more of them than one may see', async () => {
    const { gm, player } = await evening()
    const names = async (who) =>
      (await who.get('/api/me/data')).tables[0].characters.map(({ name }) => name)
    expect([await names(gm), await names(player)]).toEqual([['Ysolde', 'Rival'], ['Ysolde']])
  })
})

test.each(['in an encounter', 'in an interlude'])(
  'a lender’s death %s ends a lent device',
  async (when) => {
    const { gm, path, act, hero, npc } = await evening()
    const devices = [{ kind: 'wand', plus: 2 }]
    await act(gm, 'edit', { character: hero, sheets: { devices: { level: 9, devices } } })
    const added = await act(gm, 'add', { name: 'Wren', sheets: { devices: { devices: [] } } })
    const settle = (interlude, characters, input) =>
      act(gm, 'interlude', { discipline: 'devices', interlude, characters, input })
    const borrowed = ({ characters }) => characters[2].sheets.devices.sheet.devices
    const lent = await settle('lend', [hero, added.characters[2].id], { hours: 48 })
    expect(borrowed(lent)).toMatchObject([{ bond: 'loan' }])

    if (when === 'in an interlude') await settle('die', [hero])
    else {
      const seats = [hero, npc].map((character, side) => ({ character, side }))
      const [{ id: match }] = (await act(gm, 'encounter', { discipline: 'devices', seats }))
        .encounters
      const rulings = [{ type: 'adjust', seat: 0, key: 'left', value: 0 }, { type: 'conclude' }]
      for (const [after, ruling] of rulings.entries())
        await gm.send('rule', { match, after, ruling })
    }
    const table = await gm.get(path)
    expect(borrowed(table)).toEqual([])
    expect(table.notes[0].text).toMatch(/wand \+2 that Wren has disintegrates/)
  },
)

test('a lent device follows its owner through a change of name', async () => {
  const { gm, act, hero, npc } = await evening()
  const devices = [{ kind: 'wand', plus: 2 }]
  await act(gm, 'edit', { character: hero, sheets: { devices: { level: 9, devices } } })
  const added = await act(gm, 'add', { name: 'Wren', sheets: { devices: { devices: [] } } })
  const wren = added.characters[2].id
  const lend = (characters, input) =>
    act(gm, 'interlude', { discipline: 'devices', interlude: 'lend', characters, input })
  const rename = (name) => act(gm, 'edit', { character: hero, name, sheets: {} })
  await lend([hero, wren], { hours: 48 })

  const seats = [wren, npc].map((character, side) => ({ character, side }))
  const [{ id: match }] = (await act(gm, 'encounter', { discipline: 'devices', seats })).encounters
  await rename('Isolde')
  await gm.send('rule', { match, after: 0, ruling: { type: 'conclude' } })

  const { characters, notes } = await lend([wren, hero], {})
  expect(notes[0].text).toBe('Wren returns the wand +2 to Isolde.')
  expect(characters[0].sheets.devices.sheet.devices).toMatchObject([{ bond: 'attuned' }])
})
