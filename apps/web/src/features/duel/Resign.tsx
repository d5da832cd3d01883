import type { FollowedMatch } from '@wandplay/client'
import type { View } from '@wandplay/protocol'
import { useState } from 'react'
import { isCrowd } from '../../match/seats.ts'
import { isLadderDuel } from '../../match/stakes.ts'
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx'

function costOf({ stakes, rounds, seats }: View) {
  if (isCrowd({ seats })) return 'If you resign, you are out, and the others fight on without you.'
  if (isLadderDuel(stakes) && rounds.length === 0) {
    const wait = stakes.rated ? ' Doing that several times in a row costs a wait.' : ''
    return `Before the first reveal, resigning calls the duel off, unrated.${wait}`
  }
  return `If you resign, you lose this ${stakes.rated ? 'rated ' : ''}duel.`
}

export function Resign({ match, view }: { match: FollowedMatch; view: View }) {
  const [asking, setAsking] = useState(false)
  return (
    <>
      <button
        type="button"
        className="button quiet danger small"
        aria-haspopup="dialog"
        onClick={() => setAsking(true)}
      >
        Resign
      </button>
      {asking && (
        <ConfirmDialog
          title="Lower your wand?"
          keep="Fight on"
          verb="Resign"
          deed={() => match.resign()}
          onClose={() => setAsking(false)}
        >
          {costOf(view)}
        </ConfirmDialog>
      )}
    </>
  )
}
