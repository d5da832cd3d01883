const SETTING = 'alert/sound'

/** Off until asked for, and off where the browser keeps nothing. */
export function isSoundOn() {
  try {
    return localStorage.getItem(SETTING) === 'on'
  } catch {
    return false
  }
}

export const setSound = (on: boolean) => localStorage.setItem(SETTING, on ? 'on' : 'off')

/** The chime's code is fetched only for those who want it. A duel goes on if it fails. */
export function withSound(task: (alerts: typeof import('./alerts.ts')) => unknown) {
  if (isSoundOn()) import('./alerts.ts').then(task).catch(() => {})
}
