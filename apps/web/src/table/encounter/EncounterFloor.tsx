import { useEffect } from 'react'
import { entered } from '../useSummons.ts'
import { Call } from './Call.tsx'
import type { EncounterProps } from './encounter.ts'
import { Halt } from './Halt.tsx'

/** Under the scene: why the round has stopped, and for the game master, what it waits for. */
export default function EncounterFloor(props: EncounterProps) {
  const { id, desk } = props.view
  useEffect(() => void entered.add(id), [id])
  return (
    <>
      <Halt {...props} />
      {desk && <Call {...props} desk={desk} />}
    </>
  )
}
