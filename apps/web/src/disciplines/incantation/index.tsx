import { WANDWRIGHT } from '@wandplay/bots'
import type { Listing } from '../../match/screen.ts'
import emblem from './emblem.svg'

export const incantation: Listing = {
  id: 'incantation',
  title: 'Wand Incantations',
  line: 'Speak the words engraved on your wand. One slip of the tongue, and it backfires.',
  emblem,
  practice: { opponent: 'npc', ...WANDWRIGHT },
  screen: async () => (await import('./screen.tsx')).screen,
  setup: async () => (await import('./form.tsx')).form,
  guide: async () => (await import('./guide/guide.tsx')).guide,
  course: async () => (await import('./course.ts')).course,
  kit: async () => (await import('./kit/KitPicker.tsx')).KitPicker,
  gear: true,
}
