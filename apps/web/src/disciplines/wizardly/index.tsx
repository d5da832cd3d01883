import { npc } from '@wandplay/bots'
import type { Listing } from '../../match/screen.ts'

export const wizardly: Listing = {
  id: 'wizardly',
  title: 'Wizardly Duel',
  line: 'Pick one of six moves in secret, then reveal together.',
  emblem: (
    <>
      <path d="M14 52 44 20M50 52 20 20" stroke="#f0d9a8" strokeWidth="3" strokeLinecap="round" />
      <path d="M13 53l9-9.5M51 53l-9-9.5" stroke="#b9793f" strokeWidth="5" strokeLinecap="round" />
      <path d="M47 6q0 11 11 11-11 0-11 11 0-11-11-11 11 0 11-11Z" fill="#ff9a5e" />
      <path d="M17 6q0 11 11 11-11 0-11 11 0-11-11-11 11 0 11-11Z" fill="#86d3ea" />
    </>
  ),
  practice: { opponent: npc.id, name: npc.name, style: npc.style },
  screen: async () => (await import('./screen.ts')).screen,
  setup: async () => (await import('./setup/form.tsx')).form,
  guide: async () => (await import('./guide/guide.tsx')).guide,
}
