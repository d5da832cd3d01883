import { matchPath } from '@wandplay/protocol'
import { navigate } from 'wouter/use-browser-location'
import { isAlertOn } from './alertSettings.ts'
import { chime, isAudible, wakeAudio } from './chime.ts'
import { firstTabTo, pause, SETTLE_MS } from './tabLock.ts'
import { headlineOf, summaryOf, type Turn } from './wording.ts'

const nameOf = ({ id, round, question }: Turn & { question?: unknown }) =>
  `${id}/${round}${question ? '/question' : ''}`

export function readySound() {
  if (!isAlertOn('sound')) return
  if (navigator.userActivation?.hasBeenActive) wakeAudio()
  for (const touch of ['click', 'keydown']) addEventListener(touch, wakeAudio, { once: true })
}

async function sound(turn: Turn) {
  // It may have been switched on in another tab.
  readySound()
  if (!isAudible()) await pause(SETTLE_MS)
  if (isAudible() && (await firstTabTo(`sound/${nameOf(turn)}`))) chime()
}

async function notify(turn: Turn) {
  // A tab on show gets the first firstTabTo, and keeps the hidden ones quiet.
  if (document.hidden) await pause(4 * SETTLE_MS)
  if (!(await firstTabTo(`notification/${nameOf(turn)}`)) || !document.hidden) return
  const body = `${summaryOf(turn)}, round ${turn.round}`
  const options = { body, tag: turn.id, renotify: true }
  const notification = new Notification(headlineOf(turn), options)
  notification.addEventListener('click', () => {
    focus()
    if (location.pathname !== matchPath(turn.id)) navigate(matchPath(turn.id))
    notification.close()
  })
}

/** Gives the alerts that the player asked for, once for all their tabs. */
export const alertTo = (turn: Turn) =>
  Promise.all([isAlertOn('sound') && sound(turn), isAlertOn('notification') && notify(turn)])

/** The player has come to this turn by themselves, so no tab need speak of it. */
export const markSeen = (turn: Turn) =>
  Promise.all(['sound', 'notification'].map((alert) => firstTabTo(`${alert}/${nameOf(turn)}`)))
