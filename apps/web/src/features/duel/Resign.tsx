import type { FollowedMatch } from '@wandplay/client'
import type { View } from '@wandplay/protocol'
import { isCrowd } from '../../match/seats.ts'
import { Confirm } from '../../ui/Confirm.tsx'

function costOf({ origin, stakes, rounds, seats }: View) {
  if (isCrowd({ seats })) return 'If you resign, you are out, and the others fight on without you.'
  if (origin === 'ladder' && rounds.length === 0) {
    const wait = stakes.rated ? ' Doing that several times in a row costs a wait.' : ''
    return `Before the first reveal, resigning calls the duel off, unrated.${wait}`
  }
  return `If you resign, you lose this ${stakes.rated ? 'rated ' : ''}duel.`
}

export const Resign = ({ match, view }: { match: FollowedMatch; view: View }) => (
  <Confirm
    verb="Resign"
    look="quiet danger small"
    question="Lower your wand?"
    no="Fight on"
    onConfirm={(signal) => match.resign(signal)}
  >
    {costOf(view)}
  </Confirm>
)
