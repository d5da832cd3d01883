import type { Outcome } from '@wandplay/protocol'
import {
  type Affinity,
  awaken,
  blend,
  craft,
  destroy,
  drop,
  hiddenProperties,
  identify,
  type Shares,
  shownWand,
  withRevealed,
} from '@wandplay/rules/incantation'
import type { Tx } from '../../platform/database/database.ts'
import { freeDice } from '../../platform/runtime/dice.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { packInstead } from '../kits/kits.ts'
import { heroOf, wound } from './hero.ts'
import { addWand, assertRoom, ownedWand, removeWands, rewriteWand } from './wands.ts'

// What a hero does alone. Each runs inside `atForge`.

const refused = (reason: string) => new Refusal('forge.refused', reason)

export async function craftWand(
  tx: Tx,
  owner: string,
  plan: { level: number; shares: Shares },
): Promise<Outcome<'craft'>> {
  await assertRoom(tx, owner)
  const crafted = craft((await heroOf(tx, owner)).hero, plan)
  if ('refusal' in crafted) throw refused(crafted.refusal)
  await wound(tx, owner, crafted.cost)
  return { ...(await addWand(tx, owner, crafted.wand)), cost: crafted.cost }
}

export async function blendWands(
  tx: Tx,
  owner: string,
  [one, other]: [string, string],
): Promise<Outcome<'blend'>> {
  const blended = blend(
    await ownedWand(tx, owner, one),
    await ownedWand(tx, owner, other),
    freeDice,
  )
  if ('refusal' in blended) throw refused(blended.refusal)
  const { die, luck } = blended
  await removeWands(tx, [one, other])
  const made = await addWand(tx, owner, awaken(blended, freeDice))
  await packInstead(tx, owner, [one, other], made.id)
  return { ...made, die, luck }
}

export async function destroyWand(
  tx: Tx,
  owner: string,
  id: string,
  element: Affinity,
): Promise<Outcome<'destroy'>> {
  const wand = await ownedWand(tx, owner, id)
  // A town has enough of any element.
  const outcome = destroy(wand, { element, level: wand.level })
  if ('refusal' in outcome) throw refused(outcome.refusal)
  await (outcome.remains ? rewriteWand(tx, id, outcome.remains) : removeWands(tx, [id]))
  return outcome
}

export async function dropWand(tx: Tx, owner: string, id: string): Promise<Outcome<'drop'>> {
  const { clung, wand } = drop(await ownedWand(tx, owner, id))
  await (clung ? rewriteWand(tx, id, wand) : removeWands(tx, [id]))
  return { clung }
}

export async function identifyWand(
  tx: Tx,
  owner: string,
  id: string,
  lens: string,
): Promise<Outcome<'identify'>> {
  if (id === lens) throw refused('A wand cannot reveal itself.')
  const wand = await ownedWand(tx, owner, id)
  if (hiddenProperties(wand).length === 0) throw refused('That wand hides nothing.')
  const found = identify(wand, await ownedWand(tx, owner, lens))
  if (found.length === 0) {
    throw refused(`It takes a wand with Revelation, as potent as one of level ${wand.level}.`)
  }
  const revealed = withRevealed(wand, found)
  await rewriteWand(tx, id, revealed)
  return { wand: shownWand(revealed) }
}
