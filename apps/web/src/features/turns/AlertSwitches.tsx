import { useState } from 'react'
import { useAct } from '../../data/useAct.ts'
import { Failure } from '../../ui/Failure.tsx'
import { Toggle } from '../../ui/Toggle.tsx'
import styles from './AlertSwitches.module.css'
import { type Alert, isAlertOn, setAlert } from './alertSettings.ts'
import { chime, wakeAudio } from './chime.ts'

const LACKING = 'This browser cannot show a page’s notifications. The sound still works.'

async function allowNotifications() {
  if (!isSecureContext) {
    throw new Error(
      'Browsers allow notifications only over HTTPS, and this server is on plain HTTP. The sound still works.',
    )
  }
  if (!('Notification' in window)) throw new Error(LACKING)
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error(
      'Your browser refused. Allow notifications in its settings for this site, and try again.',
    )
  }
  try {
    // Chrome on Android grants the permission, and then refuses to make one.
    new Notification('Wandplay', { silent: true }).close()
  } catch {
    throw new Error(LACKING)
  }
}

const SWITCHES = {
  sound: {
    title: 'Sound',
    hint: 'A short chime',
    works: () => true,
    prepare: async () => void wakeAudio().then(chime),
  },
  notification: {
    title: 'Notification',
    hint: 'While Wandplay is open in a hidden tab',
    works: () => 'Notification' in window && Notification.permission === 'granted',
    prepare: allowNotifications,
  },
}

function Switch({ alert }: { alert: Alert }) {
  const { title, hint, works, prepare } = SWITCHES[alert]
  const [on, setOn] = useState(() => isAlertOn(alert) && works())
  const { act, failure } = useAct()
  const flip = () =>
    act(async () => {
      if (!on) await prepare()
      setAlert(alert, !on)
      setOn(!on)
    })
  return (
    <div>
      <Toggle title={title} hint={hint} checked={on} onChange={flip} />
      <Failure message={failure} />
    </div>
  )
}

export default function AlertSwitches() {
  return (
    <div className={styles.switches}>
      <Switch alert="sound" />
      <Switch alert="notification" />
    </div>
  )
}
