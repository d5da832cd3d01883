import { Fold } from '../../ui/Fold.tsx'
import { lazyPart } from '../../ui/lazyPart.tsx'

const AlertSwitches = lazyPart(() => import('./AlertSwitches.tsx'))

export const Alerts = () => (
  <Fold title="Alert me on my turn">
    <AlertSwitches />
  </Fold>
)
