import { WANDWRIGHT } from '@wandplay/bots'
import type { Listing } from '../../match/screen.ts'

export const incantation: Listing = {
  id: 'incantation',
  title: 'Wand Incantations',
  line: 'Speak the words engraved on your wand. One slip of the tongue, and it backfires.',
  emblem: (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      <circle cx="41" cy="23" r="16" stroke="#dcb25c" strokeWidth="2" strokeDasharray="1 4.6" />
      <path d="M11 53 33 31" stroke="#f0d9a8" strokeWidth="3" />
      <path d="M10 54l9-9" stroke="#b9793f" strokeWidth="5.5" />
      <path d="M41 11c3 7 8 8 8 14a8 8 0 0 1-16 0c0-3 1-4 3-7l2 4c2-4 0-7 3-11Z" fill="#ff9a5e" />
      <path d="M30 49q5-6 10 0t10 0" stroke="#86cbf5" strokeWidth="3" />
    </g>
  ),
  practice: { opponent: 'npc', ...WANDWRIGHT },
  screen: async () => (await import('./screen.tsx')).screen,
  setup: async () => (await import('./form.tsx')).form,
  guide: async () => (await import('./guide/guide.tsx')).guide,
  kit: async () => (await import('./kit/KitPicker.tsx')).KitPicker,
}
