import type { FollowedMatch } from '@wandplay/client'
import type { View } from '@wandplay/protocol'
import { useState } from 'react'
import { Dialog, DialogButtons } from '../app/Dialog.tsx'
import { Failure } from '../app/Failure.tsx'
import { useAct } from '../app/useAct.ts'
import { isCrowd } from './seats.ts'
import { isLadderDuel } from './stakes.ts'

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
  const { act, busy, failure } = useAct()
  const close = () => setAsking(false)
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
        <Dialog title="Lower your wand?" onClose={close}>
          <p>{costOf(view)}</p>
          <Failure message={failure} />
          <DialogButtons>
            <button type="button" className="button primary" onClick={close}>
              Fight on
            </button>
            <button
              type="button"
              className="button danger"
              aria-disabled={busy}
              onClick={() => act(() => match.resign().then(close))}
            >
              Resign
            </button>
          </DialogButtons>
        </Dialog>
      )}
    </>
  )
}
