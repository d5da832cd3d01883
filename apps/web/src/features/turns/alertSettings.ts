export type Alert = 'sound' | 'notification'

/** Off until asked for, and off where the browser keeps nothing. */
export function isAlertOn(alert: Alert) {
  try {
    return localStorage.getItem(`alert/${alert}`) === 'on'
  } catch {
    return false
  }
}

export const setAlert = (alert: Alert, on: boolean) =>
  localStorage.setItem(`alert/${alert}`, on ? 'on' : 'off')
