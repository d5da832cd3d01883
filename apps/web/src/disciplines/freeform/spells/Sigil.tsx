import { type Billing, type Composition, partsOf, type SpellId } from '@wandplay/rules/freeform'

export type Sign = SpellId | 'brace' | 'described'

const SHIELD = 'M12 3l7 2.5V12c0 4-3 7-7 9-4-2-7-5-7-9V5.5Z'

/** Each move's colour on ink, and its sigil as strokes in a box of 24. */
export const SIGILS: Record<Sign, { colour: string; path: string }> = {
  gust: { colour: '#b9e4dc', path: 'M3 9h11a3 3 0 1 0-3-3M3 13h16a3 3 0 1 1-3 3M5 17h6' },
  firebolt: {
    colour: '#ff9a5e',
    path: 'M12 2c1 5 6 7 6 13a6 6 0 0 1-12 0c0-2 1-4 3-6 0 2 1 3 2 3-1-4-1-7 1-10Z',
  },
  briars: {
    colour: '#b5d67c',
    path: 'M4 21C14 18 8 8 20 3M9 18l4 2M11 14l-5-1M13 9l5 2M15 6l-3-3',
  },
  lightning: { colour: '#ffe27a', path: 'M14 2 5 14h6l-1 8 9-12h-6Z' },
  firestorm: {
    colour: '#ff8a73',
    path: 'M9 3 5 12M15 2l-5 13M21 5l-4 10M3 15a1.5 1.5 0 1 0 .1 0M9 18a2 2 0 1 0 .1 0M16 18a1.5 1.5 0 1 0 .1 0',
  },
  doubt: { colour: '#cdb4f6', path: 'M11 12a2 2 0 1 1 3 2 4.5 4.5 0 1 1-1-7.5A7 7 0 0 1 12 21' },
  leech: {
    colour: '#f59ab5',
    path: 'M12 2c3 5 7 9 7 13a7 7 0 0 1-14 0c0-4 4-8 7-13ZM9 13l1 4 2-3 2 3 1-4',
  },
  hush: { colour: '#b8bdf7', path: 'M2 12q6-7 10-3 4-4 10 3-10 10-20 0ZM2 12h20M12 3v18' },
  nightmare: {
    colour: '#e59bf0',
    path: 'M2 13q10-11 20 0-10 10-20 0ZM12 8q3 5 0 10-3-5 0-10ZM5 6 4 3M12 4V1M19 6l1-3',
  },
  aegis: { colour: '#86d3ea', path: `${SHIELD}M12 7v10M8.5 11h7` },
  calm: { colour: '#9be3d0', path: `${SHIELD}M8 11q2-2 4 0t4 0` },
  mirror: { colour: '#cfe6f5', path: 'M19 2v20M3 5l13 7-13 7M3 19l2-4M3 19h5' },
  echo: { colour: '#a9c4ff', path: 'M19 2v20M15 9q-2 3 0 6M11 6q-4 6 0 12M7 3q-7 9 0 18' },
  shatter: { colour: '#f6dc9a', path: `${SHIELD}M13 3l-3 6 4 3-3 8` },
  kindle: {
    colour: '#ffc66e',
    path: 'M12 3q5 7 0 10-5-3 0-10ZM9 16h6v6H9ZM4 8h2M18 8h2M5 2l2 2M19 2l-2 2',
  },
  mend: {
    colour: '#a9d68c',
    path: 'M12 22V11M12 15C6 15 4 11 4 7c5 0 8 3 8 8ZM12 11c0-5 3-8 8-8 0 5-3 8-8 8Z',
  },
  fiend: {
    colour: '#ff8f8f',
    path: 'M7 9C3 8 3 4 4 2c1 3 3 4 6 4h4c3 0 5-1 6-4 1 2 1 6-3 7 1 5-2 9-5 13-3-4-6-8-5-13ZM9 11l2 2M15 11l-2 2',
  },
  brace: {
    colour: '#d9c79c',
    path: 'M3 21h18M6 21l6-10 6 10M12 11V8M12 3a2.5 2.5 0 1 0 .1 0M6 10h12',
  },
  described: { colour: '#f1e4c6', path: 'M3 22C7 12 11 4 21 2c0 8-5 14-14 14M11 11l5-1' },
}

/** A composed spell bears the sigil of the ready-made one that is most like it. */
export function signOf(composition: Composition): SpellId {
  const { effect, form, element, reach } = partsOf(composition)
  const isBolt = form === 'bolt'
  const fire = reach === 'all' ? 'firestorm' : 'firebolt'
  const bolts = { fire, storm: 'lightning', life: 'briars' } as const
  const signs = {
    wound: isBolt ? bolts[element] : 'nightmare',
    drain: 'leech',
    rattle: 'doubt',
    silence: 'hush',
    bind: 'briars',
    disarm: 'gust',
    summon: 'fiend',
    ward: isBolt ? 'aegis' : 'calm',
    reflect: isBolt ? 'mirror' : 'echo',
    shatter: 'shatter',
    mend: 'mend',
    kindle: 'kindle',
  } as const
  return signs[effect]
}

export const signFor = ({ spell, own }: Billing) => spell ?? (own ? signOf(own) : 'described')

export const Sigil = ({ sign }: { sign: Sign }) => (
  <svg
    viewBox="0 0 24 24"
    width="1.1em"
    height="1.1em"
    fill="none"
    stroke="currentColor"
    strokeWidth="1.6"
    strokeLinecap="round"
    strokeLinejoin="round"
    aria-hidden="true"
  >
    <path d={SIGILS[sign].path} />
  </svg>
)
