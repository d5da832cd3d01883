import { ODDSMAKER } from '@wandplay/bots'
import type { Listing } from '../../match/screen.ts'
import emblem from './emblem.svg'

export const freeform: Listing = {
  id: 'freeform',
  title: 'Freeform Fudge Magic',
  line: 'Make up your own spells, and pay for bold ones in health. The odds are on the table.',
  emblem,
  practice: { opponent: 'npc', ...ODDSMAKER },
  screen: async () => (await import('./screen.tsx')).screen,
  setup: async () => (await import('./form.tsx')).form,
  kit: async () => (await import('./compose/Spellbook.tsx')).Spellbook,
  course: async () => (await import('./course.ts')).course,
  guide: async () => (await import('./guide/guide.tsx')).guide,
}
