export type Alert = 'sound' | 'notification'

/** Off until asked for, and off where the browser keeps nothing. */
export function wants(alert: Alert) {
  try {
    return localStorage.getItem(`alert/${alert}`) === 'on'
  } catch {
    return false
  }
}

export const setWish = (alert: Alert, on: boolean) =>
  localStorage.setItem(`alert/${alert}`, on ? 'on' : 'off')

/** The alerts' code is fetched only for those who want one. A duel goes on if it fails. */
export function withAlerts(task: (alerts: typeof import('./alerts.ts')) => unknown) {
  if (wants('sound') || wants('notification')) import('./alerts.ts').then(task).catch(() => {})
}
