import clsx from 'clsx'
import { type SubmitEvent, useState } from 'react'
import { ensurePlayer, usePlayer } from '../data/identity.ts'
import { useAct } from '../data/useAct.ts'
import { Dialog, DialogButtons } from '../ui/Dialog.tsx'
import { Failure } from '../ui/Failure.tsx'
import { NameField, nameIn } from '../ui/NameField.tsx'
import styles from './NameButton.module.css'

function NameDialog({ name, onClose }: { name: string | undefined; onClose(): void }) {
  const { act, busy, failure } = useAct()
  function save(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    const chosen = nameIn(event.currentTarget)
    act(() => ensurePlayer(chosen).then(onClose))
  }
  return (
    <Dialog title="Sign the register" onClose={onClose}>
      <p className="soft">Opponents and spectators see this name. You need no account.</p>
      <form onSubmit={save}>
        <NameField label="Your name" defaultValue={name} required pattern=".*\S.*" />
        <Failure message={failure} />
        <DialogButtons>
          <button type="button" className="button quiet" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="button primary" aria-disabled={busy}>
            Save name
          </button>
        </DialogButtons>
      </form>
    </Dialog>
  )
}

/** Shows a guest's name, and lets them change it. */
export function NameButton() {
  const player = usePlayer()
  const [editing, setEditing] = useState(false)
  if (player === undefined) return null
  return (
    <>
      <button
        type="button"
        className={clsx('button quiet small', styles.button)}
        aria-label={player ? `${player.name}: change your name` : 'Pick a name'}
        aria-haspopup="dialog"
        onClick={() => setEditing(true)}
      >
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M18 2C9 2 5 8 5 14 11 14 13 11 13 9 16 8 17 5 18 2ZM2 18 11 8" />
        </svg>
        <span>{player?.name ?? 'Pick a name'}</span>
      </button>
      {editing && <NameDialog name={player?.name} onClose={() => setEditing(false)} />}
    </>
  )
}
