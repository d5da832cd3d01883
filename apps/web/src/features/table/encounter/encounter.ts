import type { FollowedMatch } from '@wandplay/client'
import type { View } from '@wandplay/protocol'
import type { ShownMatch } from '../../../match/narration.ts'

export interface EncounterProps extends ShownMatch {
  match: FollowedMatch
  table: NonNullable<View['table']>
}

export interface DeskProps extends EncounterProps {
  desk: NonNullable<View['desk']>
}
