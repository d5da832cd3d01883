import type { Player } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { apartFrom } from '../../core/players/blocks.ts'
import { accountNamed, nameHolds } from '../../core/players/names.ts'
import { PUBLIC_PLAYER, publicPlayer } from '../../core/players/sessions.ts'
import type { Prisma } from '../../generated/prisma/client.ts'

export const MEMBERS_PAGE_SIZE = 50

/** One page of the accounts: those who are online, and then the rest, each by name. */
export async function readMembers(
  { db, online }: Needs<'db' | 'online'>,
  viewer: Player | null,
  { search = '', page }: { search?: string | undefined; page: number },
) {
  const listed = {
    playerId: { notIn: await apartFrom(db, viewer) },
    banned: false,
    ...(search.trim() && nameHolds(search)),
  }
  const { shown } = online
  async function slice(player: Prisma.PlayerWhereInput, skip: number, take: number) {
    const accounts = await db.account.findMany({
      where: { ...listed, player },
      select: { player: { select: PUBLIC_PLAYER } },
      orderBy: [{ searchKey: 'asc' }, { playerId: 'asc' }],
      skip,
      take,
    })
    return accounts.map(({ player }) => publicPlayer(player))
  }

  const total = await db.account.count({ where: listed })
  const present = await db.account.count({ where: { ...listed, player: shown } })
  const skip = (page - 1) * MEMBERS_PAGE_SIZE
  const here = await slice(shown, skip, MEMBERS_PAGE_SIZE)
  const away = await slice(
    { NOT: shown },
    Math.max(0, skip - present),
    MEMBERS_PAGE_SIZE - here.length,
  )
  return {
    members: [...here, ...away].map((player, place) => ({ player, online: place < here.length })),
    total,
    online: present,
    more: skip + MEMBERS_PAGE_SIZE < total,
  }
}

export async function readMember(
  { db, online }: Needs<'db' | 'online'>,
  viewer: Player | null,
  name: string,
) {
  const { playerId, player, banned } = await accountNamed(db, name)
  const reachable = !banned && !(await apartFrom(db, viewer)).includes(playerId)
  return {
    player: publicPlayer(player),
    online: reachable && (await online.among(db, [playerId])).has(playerId),
    challengeable: reachable && playerId !== viewer?.id,
  }
}
