import { useEffect } from 'react'
import type { EncounterProps } from './encounter/encounter.ts'
import { PauseNotice } from './encounter/PauseNotice.tsx'
import { RefereePrompt } from './encounter/RefereePrompt.tsx'
import { entered } from './overview/useEnterEncounter.ts'

/** Under the scene: why the round has stopped, and for the game master, what it waits for. */
export default function EncounterFloor(props: EncounterProps) {
  const { id, desk } = props.view
  useEffect(() => void entered.add(id), [id])
  return (
    <>
      <PauseNotice {...props} />
      {desk && <RefereePrompt {...props} desk={desk} />}
    </>
  )
}
