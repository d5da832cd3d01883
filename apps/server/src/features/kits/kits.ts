import type { Player, StoredKit } from '@wandplay/protocol'
import { type Discipline, disciplineById } from '@wandplay/rules'
import * as z from 'zod'
import type { Tx } from '../../platform/database/database.ts'
import { asJson } from '../../platform/database/json.ts'
import { checked, Refusal } from '../../platform/runtime/refusal.ts'

/** What each of these players has packed, by their id. Gear that they no longer own stays behind. */
export async function packsOf(
  db: Tx,
  { id: discipline, kit }: Discipline,
  players: readonly string[],
  withGear: boolean,
) {
  const where = { discipline, playerId: { in: [...players] } }
  const kits = kit ? await db.kit.findMany({ where }) : []
  const ids = withGear ? kits.flatMap(({ gear }) => gear) : []
  const stored = ids.length > 0 ? await db.gear.findMany({ where: { id: { in: ids } } }) : []
  return new Map(
    kits.map(({ playerId, choices, gear }) => {
      const owned = gear.flatMap((id) =>
        stored.filter((each) => each.id === id && each.ownerId === playerId),
      )
      const entrant = {
        kit: choices,
        ...(owned.length > 0 && { gear: owned.map(({ item }) => item) }),
      }
      return [playerId, { entrant, seat: { gear: owned.map(({ id }) => id) } }]
    }),
  )
}

function kitRulesOf(discipline: string) {
  const { kit, title } = disciplineById(discipline)
  if (!kit) throw new Refusal('kit.none', `There is nothing to choose before a ${title}.`)
  return kit
}

export async function readKit(db: Tx, playerId: string, discipline: string): Promise<StoredKit> {
  kitRulesOf(discipline)
  const pack = (await packsOf(db, disciplineById(discipline), [playerId], true)).get(playerId)
  return { kit: pack?.entrant.kit ?? {}, gear: pack?.seat.gear ?? [] }
}

export async function keepKit(db: Tx, playerId: string, discipline: string, request: StoredKit) {
  const { kit } = checked(z.object({ kit: kitRulesOf(discipline).schema }), request)
  const { gear } = request
  const owned = await db.gear.findMany({
    where: { id: { in: gear }, ownerId: playerId, discipline },
    select: { id: true },
  })
  const stray = gear.find((id) => !owned.some((each) => each.id === id))
  if (stray) {
    const message = `gear: "${stray}" is not yours. It may have been blended, traded or destroyed.`
    throw new Refusal('kit.not_yours', message)
  }
  const data = { choices: asJson(kit as object), gear }
  await db.kit.upsert({
    where: { playerId_discipline: { playerId, discipline } },
    create: { playerId, discipline, ...data },
    update: data,
  })
  return { kit, gear } satisfies StoredKit
}

/** What is made of packed gear takes its place in the kit. */
export async function packInstead(tx: Tx, playerId: string, used: readonly string[], made: string) {
  for (const kit of await tx.kit.findMany({ where: { playerId, gear: { hasSome: [...used] } } })) {
    const gear = [...new Set(kit.gear.map((id) => (used.includes(id) ? made : id)))]
    await tx.kit.updateMany({ where: { playerId, discipline: kit.discipline }, data: { gear } })
  }
}

/** The kits that both have and that their disciplines can join, each as its schema reads the two together. */
async function joinedKits(tx: Tx, guestId: string, playerId: string) {
  const kits = await tx.kit.findMany({ where: { playerId: { in: [playerId, guestId] } } })
  return kits.flatMap(({ playerId: owner, discipline, choices }) => {
    const guests = kits.find((each) => each.playerId === guestId && each.discipline === discipline)
    const { kit, title } = disciplineById(discipline)
    if (owner !== playerId || !guests || !kit?.join) return []
    return { discipline, title, ...kit.schema.safeParse(kit.join(choices, guests.choices)) }
  })
}

export async function overfullKits(tx: Tx, guest: Player, account: Player) {
  return (await joinedKits(tx, guest.id, account.id)).flatMap(({ title, error }) =>
    error
      ? `In ${title}, ${error.issues[0]?.message}, and the two have more. Drop some first.`
      : [],
  )
}

/** Where both have packed for a discipline, the account's choice stands, unless the two can be joined. */
export async function handOverKits(tx: Tx, guestId: string, playerId: string) {
  for (const { discipline, data } of await joinedKits(tx, guestId, playerId)) {
    const where = { playerId_discipline: { playerId, discipline } }
    if (data) await tx.kit.update({ where, data: { choices: asJson(data) } })
  }
  await tx.$executeRaw`
    WITH theirs AS (DELETE FROM "Kit" WHERE "playerId" = ${guestId} RETURNING *)
    INSERT INTO "Kit" ("playerId", discipline, choices, gear)
    SELECT ${playerId}::text, discipline, choices, gear FROM theirs ON CONFLICT DO NOTHING`
}
