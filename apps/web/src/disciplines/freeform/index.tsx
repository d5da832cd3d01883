import { ODDSMAKER } from '@wandplay/bots'
import type { Listing } from '../../match/screen.ts'

export const freeform: Listing = {
  id: 'freeform',
  title: 'Freeform Fudge Magic',
  line: 'Reach for a harder spell and pay in your own health. The odds are on the table.',
  emblem: (
    <>
      <g transform="rotate(-14 22 38)">
        <rect x="9" y="25" width="26" height="26" rx="5" fill="#d9c79c" />
        <path d="M15 38h14" stroke="#96300f" strokeWidth="4" />
      </g>
      <g transform="rotate(12 41 26)">
        <rect x="27" y="12" width="28" height="28" rx="5" fill="#faf2de" stroke="#14111d" />
        <path d="M33 26h16M41 18v16" stroke="#2a5a1c" strokeWidth="4" />
      </g>
    </>
  ),
  practice: { opponent: 'npc', ...ODDSMAKER },
  screen: async () => (await import('./screen.tsx')).screen,
  setup: async () => (await import('./form.tsx')).form,
  guide: async () => (await import('./guide/guide.tsx')).guide,
}
