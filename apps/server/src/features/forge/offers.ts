import type { Deed, Outcome, Place, WandOffer } from '@wandplay/protocol'
import { drop, shownWand, trade, type Wand } from '@wandplay/rules/incantation'
import type { Needs } from '../../core/core.ts'
import { repack } from '../../core/matches/repack.ts'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import type { Db, Tx } from '../../platform/database/database.ts'
import { asJson, fromJson } from '../../platform/database/json.ts'
import { freeDice } from '../../platform/runtime/dice.ts'
import { newId } from '../../platform/runtime/ids.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { atForge, heroOf, wound } from './hero.ts'
import { assertRoom, ownedWand, placeOf, rewriteWand, showing } from './wands.ts'

export async function withdrawOffer(tx: Tx, owner: string, gearId: string) {
  await ownedWand(tx, owner, gearId)
  await tx.offer.deleteMany({ where: { gearId } })
  return {}
}

/** A new offer has a new link, so that its terms cannot change under one who is reading them. */
export async function offerWand(
  tx: Tx,
  owner: string,
  gearId: string,
  place: Place,
): Promise<Outcome<'offer'>> {
  const { clung, wand } = drop(await ownedWand(tx, owner, gearId))
  if (clung) {
    await rewriteWand(tx, gearId, wand)
    return { offer: null }
  }
  await withdrawOffer(tx, owner, gearId)
  const { id } = await tx.offer.create({ data: { id: newId(), gearId, inTown: place === 'town' } })
  return { offer: id }
}

async function standingOffer(db: Tx, id: string) {
  const gear = await db.gear.findFirst({
    where: { offer: { id } },
    include: { offer: true, owner: { select: PUBLIC_PLAYER } },
  })
  if (gear?.offer?.id !== id) {
    throw new Refusal('forge.no_offer', 'This offer has been taken or withdrawn.')
  }
  return { ...gear.offer, giver: gear.owner, wand: fromJson<Wand>(gear.item) }
}

export async function readOffer(db: Db, id: string): Promise<WandOffer> {
  const offer = await standingOffer(db, id)
  return { ...showing(offer.wand), giver: offer.giver, place: placeOf(offer) }
}

export async function acceptOffer(
  services: Needs<'db' | 'news' | 'matches' | 'newMatches'>,
  taker: string,
  id: string,
): Promise<Deed<'accept'>> {
  const { db, news } = services
  const owner = (await standingOffer(db, id)).giver
  const giver = owner.id
  if (giver === taker) {
    throw new Refusal('forge.refused', 'This is your own offer. Send its link to a friend.')
  }
  const deed = await atForge(db, [taker, giver], async (tx) => {
    // It may have gone while this waited for the lock.
    const { gearId, wand, inTown } = await standingOffer(tx, id)
    await assertRoom(tx, taker)
    const recipientHp = (await heroOf(tx, taker)).hero.hp
    const { parted, die, dice, damage } = trade(wand, { inTown, recipientHp, roll: freeDice })
    const traded = { wand: shownWand(wand), parted, die, dice, damage }

    await tx.offer.deleteMany({ where: { id } })
    if (parted) await tx.gear.updateMany({ where: { id: gearId }, data: { ownerId: taker } })
    if (damage > 0) for (const hero of [giver, taker]) await wound(tx, hero, damage)
    await tx.hero.update({ where: { playerId: giver }, data: { news: asJson(traded) } })
    return traded
  })
  news.tell([giver], 'forge', {})
  await repack(services, owner, 'incantation')
  return deed
}
