import type { Player } from '@wandplay/protocol'
import { Invitations } from './Invitations.tsx'
import { Tray } from './Notice.tsx'
import { TurnNotice } from './TurnNotice.tsx'
import { useTournamentCall } from './useTournamentCall.ts'
import { useTurnWatch } from './useTurnWatch.ts'

/** All that calls a player away from the page: a turn, a tournament's duel, and challenges. */
export default function Notices({ player }: { player: Player }) {
  const { duel, dismiss } = useTurnWatch()
  const leaving = useTournamentCall()
  return (
    <Tray>
      {duel && !leaving && (
        <TurnNotice key={`${duel.id}/${duel.round}`} duel={duel} onDismiss={dismiss} />
      )}
      {player.kind === 'account' && <Invitations />}
    </Tray>
  )
}
