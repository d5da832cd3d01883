import type { OwnedWand, Place } from '@wandplay/protocol'
import {
  hiddenProperties,
  MAX_CARRIED,
  PROPERTIES,
  shownWand,
  type Wand,
  withRevealed,
} from '@wandplay/rules/incantation'
import type { Tx } from '../../platform/database/database.ts'
import { asJson, fromJson } from '../../platform/database/json.ts'
import { newId } from '../../platform/runtime/ids.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'

// A hero's stored wands. Every change needs the hero's lock.

const discipline = 'incantation'

export const placeOf = ({ inTown }: { inTown: boolean }): Place => (inTown ? 'town' : 'field')

/** All that a client may know of a wand. */
export const showing = (wand: Wand) => ({
  wand: shownWand(wand),
  veiled: hiddenProperties(wand).length > 0,
})

export async function ownedWand(tx: Tx, ownerId: string, id: string) {
  const gear = await tx.gear.findUnique({ where: { id, ownerId, discipline } })
  if (gear) return fromJson<Wand>(gear.item)
  const message = 'That wand is not yours. It may have been blended, traded or destroyed.'
  throw new Refusal('forge.not_yours', message)
}

export async function assertRoom(tx: Tx, ownerId: string) {
  if ((await tx.gear.count({ where: { ownerId, discipline } })) < MAX_CARRIED) return
  const message = `A hero can own ${MAX_CARRIED} wands. Blend, trade or drop one first.`
  throw new Refusal('forge.full', message)
}

export async function addWand(tx: Tx, ownerId: string, wand: Wand) {
  const id = newId()
  await tx.gear.create({ data: { id, ownerId, discipline, item: asJson(wand) } })
  return { id, wand: shownWand(wand) }
}

export const rewriteWand = (tx: Tx, id: string, wand: Wand) =>
  tx.gear.updateMany({ where: { id }, data: { item: asJson(wand) } })

export const removeWands = (tx: Tx, ids: string[]) =>
  tx.gear.deleteMany({ where: { id: { in: ids } } })

/** The record of a duel that was fought lays open all that was brought, so the forge does too. */
async function afterTrial(tx: Tx, id: string, wand: Wand) {
  if (!showing(wand).veiled) return wand
  const fought = { status: 'over', roundsPlayed: { gt: 0 } } as const
  const duels = await tx.seat.count({ where: { gear: { has: id }, match: fought } })
  if (duels === 0) return wand
  const revealed = withRevealed(wand, PROPERTIES)
  await rewriteWand(tx, id, revealed)
  return revealed
}

export async function wandsOf(tx: Tx, ownerId: string) {
  const stored = await tx.gear.findMany({
    where: { ownerId, discipline },
    include: { offer: true },
    orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
  })
  const wands: OwnedWand[] = []
  for (const { id, item, offer } of stored) {
    const wand = await afterTrial(tx, id, fromJson<Wand>(item))
    wands.push({ id, ...showing(wand), offer: offer && { id: offer.id, place: placeOf(offer) } })
  }
  return wands
}
