import type { Listing } from '../../match/screen.ts'

export const sculpt: Listing = {
  id: 'sculpt',
  title: 'Sculpted Spells',
  line: 'Shape a bolt with Magic Dice. Each die adds power, and each may turn on you.',
  emblem: (
    <>
      <path d="M32 18 49 27v19L32 55 15 46V27Z" fill="#b79f6f" />
      <path d="M32 18 49 27 32 36 15 27Z" fill="#faf2de" />
      <path d="M15 27l17 9v19l-17-9Z" fill="#e2cfa4" />
      <g fill="#2a1f24">
        <circle cx="20" cy="36" r="2" />
        <circle cx="27" cy="46" r="2" />
        <circle cx="44.5" cy="35.5" r="2" />
        <circle cx="40.5" cy="41" r="2" />
        <circle cx="36.5" cy="46.5" r="2" />
      </g>
      <path d="M32 3q0 13 12 13-12 0-12 13 0-13-12-13 12 0 12-13Z" fill="#c9a6ff" />
    </>
  ),
  practice: {
    opponent: 'npc',
    name: 'The Sculptor',
    style: 'Weighs every die against its risk, and watches your habits.',
  },
  screen: async () => (await import('./screen.tsx')).screen,
  setup: async () => (await import('./form.tsx')).form,
  guide: async () => (await import('./guide.tsx')).guide,
}
