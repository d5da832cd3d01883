import { ODDSMAKER } from '@wandplay/bots'
import type { Listing } from '../../match/screen.ts'
import emblem from './emblem.svg'

export const freeform: Listing = {
  id: 'freeform',
  title: 'Freeform Fudge Magic',
  line: 'Reach for a harder spell and pay in your own health. The odds are on the table.',
  emblem,
  practice: { opponent: 'npc', ...ODDSMAKER },
  screen: async () => (await import('./screen.tsx')).screen,
  setup: async () => (await import('./form.tsx')).form,
  guide: async () => (await import('./guide/guide.tsx')).guide,
}
