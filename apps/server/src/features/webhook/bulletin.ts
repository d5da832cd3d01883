import { disciplineById, FLAGSHIP } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import type { Settings } from '../../platform/runtime/settings.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'

/** A piece of the club's news, found among what is stored. No feature is asked to announce anything. */
export interface Bulletin {
  /** It is posted once under this. */
  key: string
  /** How long the key is remembered, which must be longer than it can be found. */
  keepMs?: number
  /** Its lines, as things stand when it is posted. With none, it is passed over. */
  write(): Promise<string[]>
}

export const USUAL_KEEP_MS = 400 * DAY_MS

/** Lists the news of one kind, whether posted or not. Nothing before `since` is news. */
export type Source = (
  services: Needs<'db' | 'settings' | 'time'>,
  since: number,
) => Promise<Bulletin[]>

/** No request is at hand to say where the server is, so a link takes PUBLIC_URL. The brackets keep it from unfurling. */
export const link = ({ PUBLIC_URL }: Settings, path: string) =>
  PUBLIC_URL ? ` <${PUBLIC_URL}${path}>` : ''

/** Nothing for the flagship, which goes without saying. */
export const inGame = (discipline: string) =>
  discipline === FLAGSHIP.id ? '' : ` in ${disciplineById(discipline).title}`
