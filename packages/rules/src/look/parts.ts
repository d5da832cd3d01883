/** What a wizard is drawn from, and the choices for each part. They are stored, so none may go. */
export const LOOK_PARTS = {
  face: ['keen', 'round', 'fine', 'hawk', 'freckled', 'aged', 'elfin', 'scarred'],
  skin: ['porcelain', 'fair', 'golden', 'tan', 'bronze', 'brown', 'ebony', 'moss', 'frost'],
  hair: ['short', 'long', 'tresses', 'braid', 'curls', 'bun', 'bob', 'locs', 'bald'],
  hairColour: ['black', 'brown', 'auburn', 'ginger', 'blond', 'grey', 'white', 'plum', 'teal'],
  beard: ['none', 'moustache', 'goatee', 'full', 'long'],
  glasses: ['none', 'spectacles', 'monocle', 'patch'],
  hat: [
    'pointed',
    'cone',
    'cap',
    'plumed',
    'hood',
    'turban',
    'scholar',
    'toadstool',
    'circlet',
    'jester',
    'crown',
    'none',
  ],
  robe: [
    'wine',
    'rose',
    'violet',
    'midnight',
    'cobalt',
    'teal',
    'fir',
    'moss',
    'ochre',
    'umber',
    'slate',
    'ivory',
  ],
  pattern: ['stars', 'moons', 'hoops', 'zigzag', 'patches', 'plain'],
  wand: ['turned', 'twig', 'crystal', 'star', 'crescent', 'quill', 'spiral', 'orb'],
} as const

export type LookPart = keyof typeof LOOK_PARTS

/** How a wizard appears. It changes nothing in a duel. */
export type Look = { [Part in LookPart]: (typeof LOOK_PARTS)[Part][number] }
