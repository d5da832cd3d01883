import type { View } from '@wandplay/protocol'
import { chanceLook, lookOf } from '@wandplay/rules/look'

/** How the figure in a seat looks, and what it has earned to wear. */
export function guiseAt({ seats, table }: Pick<View, 'seats'> & { table: unknown }, seat: number) {
  const { player, character, guise } = seats[seat] ?? {}
  // A character is not their player, and a game master plays many.
  if (table || !player) return { look: guise?.look ?? chanceLook(character ?? `seat ${seat}`) }
  // One built-in opponent may fill several seats.
  const isDouble = seats.findIndex((each) => each.player?.id === player.id) < seat
  if (isDouble) return { look: chanceLook(player.id + seat) }
  return { look: lookOf(player), ornaments: player.ornaments }
}
