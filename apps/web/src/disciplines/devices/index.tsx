import type { Listing } from '../../match/screen.ts'

export const devices: Listing = {
  id: 'devices',
  title: 'Personal Devices',
  line: 'Turn a spell with a sword, brandish a holy symbol, or padlock a rival’s magic.',
  emblem: (
    <>
      <path d="M32 5 37 12V42H27V12Z" fill="#d5dae3" />
      <path d="M32 12V40" stroke="#7f8798" />
      <path d="M20 42H44V46H34.5V54a3.6 3.6 0 1 1-5 0V46H20Z" fill="#dcb25c" />
      <path
        d="M58 36 38 26 53 12"
        fill="none"
        stroke="#ff9a5e"
        strokeWidth="3"
        strokeLinecap="round"
      />
      <path d="M38 15q0 11 11 11-11 0-11 11 0-11-11-11 11 0 11-11Z" fill="#fff3cf" />
      <path
        d="M19 15q-10 11 0 22"
        fill="none"
        stroke="#86d3ea"
        strokeWidth="3"
        strokeLinecap="round"
      />
    </>
  ),
  practice: {
    opponent: 'npc',
    name: 'The Warden',
    style: 'Spends its best spells first, and carries a padlock for yours.',
  },
  screen: async () => (await import('./screen.tsx')).screen,
  setup: async () => (await import('./form.tsx')).form,
  guide: async () => (await import('./guide.tsx')).guide,
}
