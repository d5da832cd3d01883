import type { Player } from '@wandplay/protocol'

/** A player, and the session that they came by. */
export interface Caller extends Player {
  session: string
  /** Whether that is an API token, which may play but has no say over the account. */
  byApiToken: boolean
}
