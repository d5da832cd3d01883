import { ensurePlayer } from '../data/identity.ts'
import { FormDialog } from '../ui/FormDialog.tsx'
import { NameField } from '../ui/NameField.tsx'

export default function NameDialog({
  name,
  onClose,
}: {
  name: string | undefined
  onClose(): void
}) {
  return (
    <FormDialog
      title="Sign the register"
      verb="Save name"
      onSubmit={(typed) => ensurePlayer(typed('name').trim())}
      onClose={onClose}
    >
      <p className="soft">Opponents and spectators see this name. You need no account.</p>
      <NameField label="Your name" defaultValue={name} required pattern=".*\S.*" />
    </FormDialog>
  )
}
