import { Failure } from '../../ui/Failure.tsx'
import { Toggle } from '../../ui/Toggle.tsx'
import { usePush } from './push.ts'

export function PushSwitch() {
  const { on = false, flip, failure } = usePush()
  return (
    <div>
      <Toggle
        title="Notifications"
        hint="On this device, even with Wandplay closed"
        checked={on}
        onChange={flip}
      />
      <Failure message={failure} />
    </div>
  )
}
