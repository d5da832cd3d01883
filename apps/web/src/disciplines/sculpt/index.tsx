import type { Listing } from '../../match/screen.ts'
import emblem from './emblem.svg'

export const sculpt: Listing = {
  id: 'sculpt',
  title: 'Sculpted Spells',
  line: 'Shape a bolt with Magic Dice. Each die adds power, and each may turn on you.',
  emblem,
  practice: {
    opponent: 'npc',
    name: 'The Sculptor',
    style: 'Weighs every die against its risk, and watches your habits.',
  },
  screen: async () => (await import('./screen.tsx')).screen,
  setup: async () => (await import('./form.tsx')).form,
  guide: async () => (await import('./guide.tsx')).guide,
  course: async () => (await import('./course.ts')).course,
}
