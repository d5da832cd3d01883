import type { PushRequest } from '@wandplay/protocol'
import useSWR from 'swr'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'

export const CAN_PUSH = 'serviceWorker' in navigator && 'PushManager' in window

/** Safari on an iPhone or iPad, which pushes only to an app on the home screen. */
export const NEEDS_HOME_SCREEN =
  !CAN_PUSH && isSecureContext && 'standalone' in navigator && !navigator.standalone

const HOME_SCREEN_ADVICE =
  'On an iPhone or iPad, tap Share, then Add to Home Screen, and turn this on in that app.'

export const registration = async () =>
  CAN_PUSH ? navigator.serviceWorker.getRegistration() : undefined

export const subscription = async () =>
  (await (await registration())?.pushManager.getSubscription()) ?? null

/** Ties this browser's subscription, which it makes if need be, to the present sign-in. */
export async function subscribe() {
  await navigator.serviceWorker.register('/sw.js')
  const { pushManager } = await navigator.serviceWorker.ready
  const { key } = await server.call('GET /api/push')
  const make = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key })
  const made = await make()
    .catch(async (error) => {
      // It holds one for another key, as after the server's data was started afresh.
      if (error.name !== 'InvalidStateError') throw error
      await (await subscription())?.unsubscribe()
      return make()
    })
    .catch(() => {
      throw new Error('This browser could not reach its push service. That may be switched off.')
    })
  await server.call('PUT /api/push', { body: made.toJSON() as PushRequest })
}

async function turnOn() {
  if (!isSecureContext)
    throw new Error(
      'Browsers allow notifications only over HTTPS, and this server is on plain HTTP.',
    )
  if (NEEDS_HOME_SCREEN) throw new Error(HOME_SCREEN_ADVICE)
  if (!CAN_PUSH) throw new Error('This browser cannot take notifications.')
  if ((await Notification.requestPermission()) !== 'granted')
    throw new Error('Your browser refused. Allow notifications for this site, and try again.')
  await subscribe().catch(async (error) => {
    // Or it would look to be on, with the server knowing nothing of it.
    await (await subscription())?.unsubscribe()
    throw error
  })
}

async function turnOff() {
  await server.call('DELETE /api/push')
  await (await subscription())?.unsubscribe()
}

/** Whether notices are pushed to this browser, and the way to change that. */
export function usePush() {
  const { data: on, mutate } = useSWR('push', async () => (await subscription()) !== null)
  const { act, busy, failure } = useAct()
  const flip = () => act(() => (on ? turnOff() : turnOn()).finally(() => mutate()))
  return { on, flip, busy, failure }
}
