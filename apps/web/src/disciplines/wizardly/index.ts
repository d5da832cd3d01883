import { npc } from '@wandplay/bots'
import type { Listing } from '../screen.ts'

export const wizardly: Listing = {
  id: 'wizardly',
  title: 'Wizardly Duel',
  practice: { opponent: npc.id, name: npc.name, style: npc.style },
  screen: async () => (await import('./account/screen.ts')).screen,
  setup: async () => (await import('./setup/form.tsx')).form,
  guide: async () => (await import('./guide/guide.tsx')).guide,
}
