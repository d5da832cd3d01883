import { aside } from '../app/aside.tsx'
import { Fold } from '../app/Fold.tsx'

const AlertSwitches = aside(() => import('./AlertSwitches.tsx'))

export const Alerts = () => (
  <Fold title="Alert me on my turn">
    <AlertSwitches />
  </Fold>
)
