import type { StoredKit } from '@wandplay/protocol'
import type { Kit } from '@wandplay/rules/incantation'
import useSWR, { mutate } from 'swr'
import { ensurePlayer, usePlayer } from '../../../data/identity.ts'
import { server } from '../../../data/server.ts'

const DISCIPLINE = 'incantation'
const EMPTY: StoredKit<Kit> = { kit: {}, gear: [] }

/** Undefined until it is known. */
export function useKit() {
  const player = usePlayer()
  const { data } = useSWR(player && ['kit', player.id], () => server.kits.read<Kit>(DISCIPLINE))
  return player === null ? EMPTY : data
}

export async function keepKit(kit: StoredKit<Kit>) {
  const { id } = await ensurePlayer()
  await mutate(['kit', id], server.kits.keep(DISCIPLINE, kit), { revalidate: false })
}

/** Adds or removes a choice. One too many pushes the oldest out. */
export const toggled = <T>(chosen: readonly T[], choice: T, most: number) =>
  chosen.includes(choice)
    ? chosen.filter((each) => each !== choice)
    : [...chosen, choice].slice(-most)
