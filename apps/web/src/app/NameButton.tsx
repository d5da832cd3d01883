import { useState } from 'react'
import { usePlayer } from '../data/identity.ts'
import { Button } from '../ui/Button.tsx'
import { lazyPart } from '../ui/lazyPart.tsx'
import styles from './NameButton.module.css'

const NameDialog = lazyPart(() => import('./NameDialog.tsx'))

/** Shows a guest's name, and lets them change it. */
export function NameButton() {
  const player = usePlayer()
  const [editing, setEditing] = useState(false)
  if (player === undefined) return null
  return (
    <>
      <Button
        look="quiet small"
        className={styles.button}
        aria-label={player ? `${player.name}: change your name` : 'Pick a name'}
        aria-haspopup="dialog"
        onClick={() => setEditing(true)}
      >
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M18 2C9 2 5 8 5 14 11 14 13 11 13 9 16 8 17 5 18 2ZM2 18 11 8" />
        </svg>
        <span>{player?.name ?? 'Pick a name'}</span>
      </Button>
      {editing && <NameDialog name={player?.name} onClose={() => setEditing(false)} />}
    </>
  )
}
