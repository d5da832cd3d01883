import type { FollowedMatch } from '@wandplay/client'
import { useState } from 'react'
import { Dialog, DialogButtons } from '../app/Dialog.tsx'
import { Failure } from '../app/Failure.tsx'
import { useAct } from '../app/useAct.ts'

export function Resign({ match }: { match: FollowedMatch }) {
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
          <p>If you resign, you lose this duel.</p>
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
