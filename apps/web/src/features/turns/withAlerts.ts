import { isAlertOn } from './alertSettings.ts'

/** The alerts' code is fetched only for those who want one. A duel goes on if it fails. */
export function withAlerts(task: (alerts: typeof import('./alerts.ts')) => unknown) {
  if (isAlertOn('sound') || isAlertOn('notification'))
    import('./alerts.ts').then(task).catch(() => {})
}
