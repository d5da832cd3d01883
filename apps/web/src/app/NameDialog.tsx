import { ensurePlayer, usePlayer } from '../data/identity.ts'
import { LookLink } from '../features/looks/LookLink.tsx'
import { FormDialog } from '../ui/FormDialog.tsx'
import { NameField } from '../ui/NameField.tsx'
import styles from './NameDialog.module.css'

export default function NameDialog({
  name,
  onClose,
}: {
  name: string | undefined
  onClose(): void
}) {
  const player = usePlayer()
  return (
    <FormDialog
      title="Sign the register"
      verb="Save name"
      onSubmit={(typed) => ensurePlayer(typed('name').trim())}
      onClose={onClose}
    >
      <p className="soft">Opponents and spectators see this name. You need no account.</p>
      <NameField label="Your name" defaultValue={name} required pattern=".*\S.*" />
      {player && (
        <p className={styles.look}>
          <LookLink player={player} onClick={onClose} />
        </p>
      )}
    </FormDialog>
  )
}
