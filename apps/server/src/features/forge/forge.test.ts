import { PROPERTIES } from '@wandplay/rules/incantation'
import { checkSightings, verifyRecord } from '@wandplay/rules/proof'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { duelists, elsewhere, PASSWORD } from '../../../test/duelists.ts'
import { race } from '../../../test/race.ts'
import { testServer } from '../../../test/test-server.ts'
import { IDLE_GUEST_MS } from '../../core/players/players.ts'
import * as dice from '../../platform/runtime/dice.ts'

/** The next throws of the server's free dice. After them, each die shows its middle. */
const throws = []
beforeEach(() => {
  throws.length = 0
  vi.spyOn(dice, 'freeDice').mockImplementation((sides) => throws.shift() ?? Math.ceil(sides / 2))
})

const server = testServer()
const { account, begin, friendly } = duelists(server)
const KIT = '/api/me/kits/incantation'

const forge = (hero) => hero.get('/api/forge')
const craft = (hero, shares = { fire: 100 }, level = 1) =>
  hero.post('/api/forge/craft', { level, shares })
const blend = (hero, ...wands) =>
  hero.post('/api/forge/blend', { wands: wands.map(({ id }) => id) })
const deed = (hero, { id }, name, body) => hero.post(`/api/forge/wands/${id}/${name}`, body)
const accept = (hero, { offer }) => hero.post(`/api/forge/offers/${offer}/accept`)
const pack = async (hero, kit) => (await hero.http('PUT', KIT, kit)).body
const idsOf = async (hero) => (await forge(hero)).wands.map(({ id }) => id)
const refusal = (code, words = '') => ({ error: { code, message: expect.stringContaining(words) } })

async function practise(hero) {
  const { id } = await hero.post('/api/matches', { discipline: 'incantation', opponent: 'npc' })
  return hero.view(id)
}

/** A level 2 wand that is secretly steady and possessive. */
async function unique(hero) {
  const pair = [await craft(hero), await craft(hero)]
  throws.push(28, 1, 1, 1, 7, 2)
  return blend(hero, ...pair)
}

test('a first visit is enough to craft two wands and blend them', async () => {
  const ash = await server.guest('Ash')
  expect((await forge(ash)).hero).toEqual({ level: 4, maxHp: 60, hp: 60, duels: 0 })
  const pair = [await craft(ash, { fire: 100 }, 3), await craft(ash, { ice: 100 }, 3)]
  expect(pair[1]).toMatchObject({ cost: 24, forge: { hero: { hp: 12 } } })
  expect(await craft(ash, { web: 100 }, 1)).toMatchObject(refusal('forge.refused', 'costs 12 HP'))
  throws.push(30)
  const blended = await blend(ash, ...pair)
  expect(blended).toMatchObject({
    die: 30,
    wand: { level: 4, shares: { fire: 50, water: 50 }, potency: 2 },
  })
  expect(await idsOf(ash)).toEqual([blended.id])

  await pack(ash, { gear: [blended.id] })
  const { id } = await ash.post('/api/matches', { discipline: 'incantation' })
  const [host] = (await server.caller().view(id)).opening.duelists
  expect(host).toMatchObject({ might: 8, wands: [null, null] })
})

test('what cannot be done is refused with its reason, and costs nothing', async () => {
  const [ash, birch] = [await server.guest('Ash'), await server.guest('Birch')]
  const [one, two] = [await craft(ash), await craft(ash, { air: 100 }, 2)]
  for (const [asked, code, words] of [
    [craft(ash, { fire: 90 }), 'request.invalid', 'total 100'],
    [craft(ash, { fire: 100 }, 5), 'forge.refused', 'level 4 cannot'],
    [blend(ash, one, one), 'request.invalid', 'itself'],
    [blend(ash, one, two), 'forge.refused', 'levels 1 and 2'],
    [deed(ash, one, 'destroy', { element: 'air' }), 'forge.refused', 'Water would'],
    [deed(birch, one, 'drop'), 'forge.not_yours', 'not yours'],
    [deed(birch, one, 'offer'), 'forge.not_yours', 'not yours'],
    [pack(birch, { gear: [one.id] }), 'kit.not_yours', 'not yours'],
    [pack(ash, { kit: { wands: ['oak'] } }), 'request.invalid', 'kit.wands[0]'],
    [ash.get('/api/me/kits/wizardly'), 'kit.none', 'nothing to choose'],
    [craft(server.caller()), 'auth.required', 'token'],
  ]) {
    expect(await asked).toMatchObject(refusal(code, words))
  }
  expect(await forge(ash)).toEqual(two.forge)
  await deed(ash, one, 'destroy', { element: 'water' })
  expect((await deed(ash, two, 'drop')).forge.wands).toEqual([])
})

test('HP and levels come from duels fought, and not from time or duels called off', async () => {
  const [ash, birch] = [await server.guest('Ash'), await server.guest('Birch')]
  await craft(ash, { fire: 100 }, 4)
  await ash.resign(await friendly(ash, birch))
  await server.time.advance(60_000)
  const heroes = [(await forge(ash)).hero]
  while (heroes.length <= 5) {
    await ash.resign(await begin(await friendly(ash, birch), ash, birch))
    heroes.push((await forge(ash)).hero)
  }
  expect(heroes.map(({ hp }) => hp)).toEqual([30, 45, 60, 60, 60, 70])
  expect(heroes.at(-1).level).toBe(5)
})

test('a hero owns at most 50 wands, crafted or taken', async () => {
  const [ash, birch] = [await server.guest('Ash'), await server.guest('Birch')]
  const { wand } = await craft(ash)
  const spare = { ownerId: ash.id, discipline: 'incantation', item: wand }
  const data = Array.from({ length: 49 }, (_, index) => ({ id: `spare${index}`, ...spare }))
  await server.db.gear.createMany({ data })
  expect(await craft(ash)).toMatchObject(refusal('forge.full'))
  const offer = await deed(birch, await craft(birch), 'offer')
  expect(await accept(ash, offer)).toMatchObject(refusal('forge.full'))
  expect(await idsOf(birch)).toHaveLength(1)
})

test('in the field a 5 hurts both, and the trade fails if the taker falls', async () => {
  const [ash, birch] = [await server.guest('Ash'), await server.guest('Birch')]
  const wand = await craft(ash, { fire: 100 }, 4)
  throws.push(5, 6, 6, 6, 2)
  const taken = await accept(birch, await deed(ash, wand, 'offer', { place: 'field' }))
  expect(taken).toMatchObject({ parted: true, damage: 20, forge: { hero: { hp: 40 } } })
  expect(await forge(ash)).toMatchObject({ hero: { hp: 10 }, wands: [], news: { damage: 20 } })

  throws.push(1, 3, 3, 3, 3)
  const back = await accept(ash, await deed(birch, wand, 'offer', { place: 'field' }))
  expect(back).toMatchObject({ parted: false, forge: { hero: { hp: 0 }, wands: [] } })
  expect(await forge(birch)).toMatchObject({ hero: { hp: 28 }, wands: [{ offer: null }] })

  const withdrawn = await deed(birch, wand, 'offer')
  await deed(birch, wand, 'withdraw')
  expect(await accept(ash, withdrawn)).toMatchObject(refusal('forge.no_offer'))
  expect(await accept(ash, await deed(birch, wand, 'offer'))).toMatchObject({ parted: true })
})

describe('a unique wand', () => {
  const told = (hero) => PROPERTIES.filter((name) => hero.received.join().includes(`"${name}"`))

  test('keeps its secrets from every answer until a duel with it is over', async () => {
    const ash = await server.guest('Ash')
    const { id, forge: made } = await unique(ash)
    expect(made.wands).toMatchObject([{ veiled: true, wand: { unique: { properties: [] } } }])
    await pack(ash, { gear: [id] })
    const duel = await practise(ash)
    expect(duel.secret.wands[0].unique.name).toBe('The Widow’s Grudge')
    expect((await ash.get('/api/me/data')).forge.wands).toHaveLength(1)
    await ash.get(`/api/matches/${duel.id}/record`)
    expect(told(ash)).toEqual([])
    await ash.send('move', { match: duel.id, round: 1, move: { wait: true } })
    await expect.poll(async () => (await ash.view(duel.id)).rounds).toHaveLength(1)
    await ash.resign(duel.id)
    expect((await forge(ash)).wands[0].veiled).toBe(false)
    expect(told(ash)).toEqual(['steady', 'possessive'])
  })

  test.each([
    ['a challenge that is called off', {}],
    ['a duel that is left before its first round', { opponent: 'npc' }],
  ])('is not given away by %s, whose record still verifies', async (_, terms) => {
    const ash = await server.guest('Ash')
    await pack(ash, { kit: { immunity: 'theft' }, gear: [(await unique(ash)).id] })
    const { id } = await ash.post('/api/matches', { discipline: 'incantation', ...terms })
    await ash.resign(id)
    const record = await ash.get(`/api/matches/${id}/record`)
    expect(JSON.stringify(record.script)).not.toMatch(/wands|immunities/)
    expect((await forge(ash)).wands[0].veiled).toBe(true)
    expect(told(ash)).toEqual([])

    const view = await ash.view(id)
    const seen = [{ of: 'opening', scene: view.opening }]
    expect(checkSightings(verifyRecord(record), view, seen).finding).toBe('sound')
  })

  test('can cling, be read by Revelation, and be destroyed back to an ordinary one', async () => {
    const ash = await server.guest('Ash')
    const wand = await unique(ash)
    expect(await deed(ash, wand, 'offer')).toMatchObject({ offer: null })
    expect(await deed(ash, wand, 'drop')).toMatchObject({ clung: true })
    const weak = await craft(ash, { revelation: 100 }, 1)
    const read = ({ id }) => deed(ash, wand, 'identify', { lens: id })
    expect(await read(weak)).toMatchObject(refusal('forge.refused', 'level 2'))
    expect(told(ash)).toEqual(['possessive'])
    await read(await craft(ash, { revelation: 100 }, 2))
    expect(told(ash)).toEqual(['steady', 'possessive'])
    const { remains } = await deed(ash, wand, 'destroy', { element: 'water' })
    expect(remains).toEqual({ level: 2, shares: { fire: 100 }, potency: 1 })
  })
})

test('a kit goes to every seat, and its gear only to unrated ones while it is owned', async () => {
  const [ash, birch] = [await account(), await account()]
  const wand = await craft(ash, { web: 100 })
  await pack(ash, { kit: { wands: ['Storm', 'steam'], immunity: 'ice' }, gear: [wand.id] })
  const brought = ({ secret }) => [secret.immunities, ...secret.wands.map(({ shares }) => shares)]
  const racked = [['water'], { air: 50, electricity: 50 }, { fire: 50, water: 50 }]
  const forged = [racked[0], { web: 100 }, racked[1]]

  expect(brought(await practise(ash))).toEqual(forged)
  const challenge = await friendly(birch, ash, { discipline: 'incantation' })
  expect(brought(await ash.view(challenge))).toEqual(forged)
  for (const each of [ash, birch]) await each.send('seek', { discipline: 'incantation' })
  await expect.poll(() => ash.heard('matched')).toHaveLength(1)
  expect(brought(await ash.view(ash.heard('matched')[0].match))).toEqual(racked)

  await accept(birch, await deed(ash, wand, 'offer'))
  expect(brought(await practise(ash))).toEqual(racked)
  expect((await ash.get(KIT)).gear).toEqual([])
})

describe('until a challenge begins', () => {
  const open = async (host) => (await host.post('/api/matches', { discipline: 'incantation' })).id
  const sit = (guest, id) => guest.post(`/api/matches/${id}/seats`)
  const firstWand = async (hero, id) => (await hero.view(id)).secret.wands[0].shares

  test('a changed kit counts, a blend stays packed, and the guest is shown its strength', async () => {
    const [ash, birch] = [await server.guest('Ash'), await server.guest('Birch')]
    const id = await open(ash)
    const pair = [await craft(ash, { web: 100 }, 3), await craft(ash, { air: 100 }, 3)]
    await pack(ash, { kit: { immunity: 'theft' }, gear: pair.map((each) => each.id) })
    const might = async () => (await birch.view(id)).opening.duelists[0].might
    expect(await might()).toBe(3)
    throws.push(30)
    const blended = await blend(ash, ...pair)
    expect([(await ash.get(KIT)).gear, await might()]).toEqual([[blended.id], 8])

    await sit(birch, id)
    await server.restart()
    expect((await ash.view(id)).secret).toMatchObject({
      immunities: ['theft'],
      wands: [{ shares: { air: 50, web: 50 } }, {}],
    })
    await pack(ash, { kit: { immunity: 'air' } })
    expect((await ash.view(id)).secret.immunities).toEqual(['theft'])
  })

  test.each(['by a trade', 'unannounced'])(
    'a wand that changes hands %s is held once',
    async (how) => {
      const [ash, birch] = [await server.guest('Ash'), await server.guest('Birch')]
      const wand = await craft(ash, { web: 100 })
      await pack(ash, { kit: { wands: ['steam'] }, gear: [wand.id] })
      const id = await open(ash)
      if (how === 'by a trade') await accept(birch, await deed(ash, wand, 'offer'))
      else await server.db.gear.update({ where: { id: wand.id }, data: { ownerId: birch.id } })
      await pack(birch, { gear: [wand.id] })
      await sit(birch, id)
      expect(await firstWand(ash, id)).toEqual({ fire: 50, water: 50 })
      expect(await firstWand(birch, id)).toEqual({ web: 100 })
    },
  )
})

test('a duel by heart is on the quick clock, and one that runs dry has a sound record', async () => {
  const ash = await server.guest('Ash')
  const host = (terms) =>
    ash.post('/api/matches', { discipline: 'incantation', opponent: 'npc', ...terms })
  const rules = { byHeart: true }
  expect(await host({ rules, clock: 'none' })).toMatchObject(refusal('request.invalid', 'quick'))
  expect((await ash.view((await host({ rules })).id)).clock).toBe('quick')

  const wands = [{ level: 1, shares: { earth: 100 } }]
  const { id } = await host({ rules: { charges: 1 }, duelists: [{ wands }, { wands }] })
  await ash.move(id, 1, { words: 'Diminius' })
  await expect.poll(async () => (await ash.view(id)).result?.by).toBe('exhaustion')
  const record = await ash.get(`/api/matches/${id}/record`)
  expect([record.format, verifyRecord(record).finding]).toEqual([2, 'sound'])
})

test('an export holds the hero and kits, and deleting the account removes them', async () => {
  const ash = await account()
  const wand = await craft(ash)
  const offer = await deed(ash, wand, 'offer')
  await pack(ash, { kit: { immunity: 'web' } })
  expect(await ash.get('/api/me/data')).toMatchObject({
    player: { kits: [{ choices: { immunity: 'web' } }] },
    forge: offer.forge,
  })
  expect((await ash.http('DELETE', '/api/me', { password: PASSWORD })).status).toBe(200)
  const include = { hero: true, kits: true, gear: true }
  const left = await server.db.player.findUnique({ where: { id: ash.id }, include })
  expect(left).toMatchObject({ hero: null, kits: [], gear: [] })
})

test('the sweep spares an idle guest who has a hero', async () => {
  const [smith, idler] = [await server.guest('Smith'), await server.guest('Idler')]
  await Promise.all([craft(smith), forge(idler)])
  const where = { id: { in: [smith.id, idler.id] } }
  const createdAt = new Date(server.time.now() - IDLE_GUEST_MS - 1)
  await server.db.player.updateMany({ where, data: { createdAt } })
  await server.players.sweepGuests()
  expect(await server.db.player.findMany({ where })).toMatchObject([{ name: 'Smith' }])
})

describe('at the same moment', () => {
  /** Runs the deeds together, on two servers if it can. */
  async function together(...racers) {
    const callers = [server.caller, await elsewhere(server)]
    const deeds = racers.map(
      ([{ token }, act], index) =>
        () =>
          act(callers[index % 2]({ token })),
    )
    const answers = await race(server, 'Gear', deeds)
    return answers.map(({ error }) => error?.code ?? 'done').sort()
  }
  const heroes = (count) => Promise.all(Array.from({ length: count }, () => server.guest()))
  const levels = async (...owners) =>
    (await Promise.all(owners.map(forge))).flatMap(({ wands }) =>
      wands.map(({ wand }) => wand.level),
    )

  test('a wand goes into one blend, and its other partner is kept', async () => {
    const [ash] = await heroes(1)
    const [shared, ...others] = [await craft(ash), await craft(ash), await craft(ash)]
    const blends = others.map((other) => [ash, (hero) => blend(hero, shared, other)])
    expect(await together(...blends)).toEqual(['done', 'forge.not_yours'])
    expect(await levels(ash)).toEqual([2, 1])
  })

  test('an offer has one taker', async () => {
    const [ash, ...takers] = await heroes(3)
    const offer = await deed(ash, await craft(ash), 'offer')
    const takings = takers.map((taker) => [taker, (hero) => accept(hero, offer)])
    expect(await together(...takings)).toEqual(['done', 'forge.no_offer'])
    expect(await levels(...takers)).toEqual([1])
  })

  test('a wand is traded or blended, never both', async () => {
    const [ash, birch] = await heroes(2)
    const pair = [await craft(ash), await craft(ash)]
    const offer = await deed(ash, pair[0], 'offer')
    const answers = await together(
      [ash, (hero) => blend(hero, ...pair)],
      [birch, (hero) => accept(hero, offer)],
    )
    expect(answers).toEqual(['done', expect.stringMatching(/^forge\./)])
    expect([[2], [1, 1]]).toContainEqual(await levels(ash, birch))
  })

  test('the same HP pay for one wand', async () => {
    const [ash] = await heroes(1)
    await craft(ash)
    const crafting = [ash, (hero) => craft(hero, { fire: 100 }, 4)]
    expect(await together(crafting, crafting)).toEqual(['done', 'forge.refused'])
  })

  test('two heroes can take each other’s offers', async () => {
    const [ash, birch] = await heroes(2)
    const fromAsh = await deed(ash, await craft(ash), 'offer')
    const fromBirch = await deed(birch, await craft(birch, { air: 100 }, 2), 'offer')
    const answers = await together(
      [ash, (hero) => accept(hero, fromBirch)],
      [birch, (hero) => accept(hero, fromAsh)],
    )
    expect(answers).toEqual(['done', 'done'])
    expect(await levels(ash, birch)).toEqual([2, 1])
  })
})
