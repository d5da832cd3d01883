import type { Listing } from '../../match/screen.ts'
import emblem from './emblem.svg'

export const devices: Listing = {
  id: 'devices',
  title: 'Personal Devices',
  line: 'Turn a spell with a sword, brandish a holy symbol, or padlock a rival’s magic.',
  emblem,
  practice: {
    opponent: 'npc',
    name: 'The Warden',
    style: 'Deflects on a hunch, and keeps its great stroke back as often as not.',
  },
  screen: async () => (await import('./screen.tsx')).screen,
  setup: async () => (await import('./form.tsx')).form,
  course: async () => (await import('./course.ts')).course,
  kit: async () => (await import('./CallingPicker.tsx')).CallingPicker,
  guide: async () => (await import('./guide.tsx')).guide,
}
