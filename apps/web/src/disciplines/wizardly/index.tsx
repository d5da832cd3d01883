import { npc } from '@wandplay/bots'
import type { Listing } from '../../match/screen.ts'
import emblem from './emblem.svg'

export const wizardly: Listing = {
  id: 'wizardly',
  title: 'Wizardly Duel',
  line: 'Pick one of six moves in secret, then reveal together.',
  emblem,
  practice: { opponent: npc.id, name: npc.name, style: npc.style },
  screen: async () => (await import('./screen.ts')).screen,
  setup: async () => (await import('./setup/form.tsx')).form,
  guide: async () => (await import('./guide/guide.tsx')).guide,
  course: async () => (await import('./course.tsx')).course,
}
