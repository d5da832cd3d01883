import { useState } from 'react'
import { aside } from '../app/aside.tsx'

const AlertSwitches = aside(() => import('./AlertSwitches.tsx'))

export function Alerts({ className }: { className?: string | undefined }) {
  const [open, setOpen] = useState(false)
  return (
    <details className={className} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Alert me on my turn</summary>
      {open && <AlertSwitches />}
    </details>
  )
}
