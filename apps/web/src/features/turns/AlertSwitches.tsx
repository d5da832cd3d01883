import { useState } from 'react'
import { useAct } from '../../data/useAct.ts'
import { Failure } from '../../ui/Failure.tsx'
import { Toggle } from '../../ui/Toggle.tsx'
import { PushSwitch } from '../inbox/PushSwitch.tsx'
import styles from './AlertSwitches.module.css'
import { chime, wakeAudio } from './chime.ts'
import { isSoundOn, setSound } from './sound.ts'

export default function AlertSwitches() {
  const [on, setOn] = useState(isSoundOn)
  const { act, failure } = useAct()
  const flip = () =>
    act(async () => {
      if (!on) wakeAudio().then(chime)
      setSound(!on)
      setOn(!on)
    })
  return (
    <div className={styles.switches}>
      <Toggle title="Sound" hint="A short chime" checked={on} onChange={flip} />
      <Failure message={failure} />
      <PushSwitch />
    </div>
  )
}
