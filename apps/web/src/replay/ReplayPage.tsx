import { listingFor } from '../disciplines/registry.ts'
import { FinishedDuel } from './FinishedDuel.tsx'
import { Replay } from './Replay.tsx'

export default function ReplayPage() {
  return (
    <FinishedDuel failed="This replay cannot be shown">
      {(view) => <Replay view={view} listing={listingFor(view)} />}
    </FinishedDuel>
  )
}
