import { FLAGSHIP, listingFor } from '../../disciplines/registry.ts'
import { FinishedDuel } from './FinishedDuel.tsx'
import { Replay } from './Replay.tsx'

// Fetched alongside the record.
FLAGSHIP.screen()

export default function ReplayPage() {
  return (
    <FinishedDuel failed="This replay cannot be shown">
      {(view) => <Replay view={view} listing={listingFor(view)} />}
    </FinishedDuel>
  )
}
