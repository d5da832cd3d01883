// Apart from the bots, so that a page can name them without loading the search.

const id = 'master'

/** Who the search is in each discipline. */
// biome-ignore format: a table
export const MASTERS = {
  incantation: {
    id, name: 'The Cantor', style: 'Guesses at your wands and your ward, and tries every phrase against them.',
    look: { face: 'fine', skin: 'brown', hair: 'long', hairColour: 'white', beard: 'none', glasses: 'none', hat: 'crown', robe: 'wine', pattern: 'hoops', wand: 'orb' },
  },
  sculpt: {
    id, name: 'The Lapidary', style: 'Throws each spell a hundred times in thought before it throws one die.',
    look: { face: 'hawk', skin: 'frost', hair: 'bald', hairColour: 'white', beard: 'goatee', glasses: 'monocle', hat: 'circlet', robe: 'midnight', pattern: 'stars', wand: 'crystal' },
  },
  freeform: {
    id, name: 'The Augur', style: 'Plays the round out every way that it could go, and bluffs as often as pays.',
    look: { face: 'elfin', skin: 'moss', hair: 'tresses', hairColour: 'plum', beard: 'none', glasses: 'none', hat: 'pointed', robe: 'fir', pattern: 'moons', wand: 'star' },
  },
  devices: {
    id, name: 'The Castellan', style: 'Knows when to turn a blow aside, and punishes anything that you do twice.',
    look: { face: 'keen', skin: 'ebony', hair: 'braid', hairColour: 'grey', beard: 'none', glasses: 'none', hat: 'crown', robe: 'cobalt', pattern: 'zigzag', wand: 'turned' },
  },
} as const
