import type { Player } from '@wandplay/protocol'

/** A name as plain text. A bot's mark comes first, where an ellipsis cannot cut it off. */
export const markedName = (player: Player | null | undefined) =>
  player?.bot ? `BOT ${player.name}` : player?.name
