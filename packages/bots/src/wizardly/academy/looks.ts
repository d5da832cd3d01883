import type { Look } from '@wandplay/rules/look'

// biome-ignore format: a table
export const LOOKS = {
  pip:       { face: 'freckled', skin: 'fair',      hair: 'curls',   hairColour: 'ginger', beard: 'none',      glasses: 'none',       hat: 'cone',      robe: 'ochre',    pattern: 'patches', wand: 'twig' },
  thistle:   { face: 'aged',     skin: 'tan',       hair: 'bun',     hairColour: 'white',  beard: 'none',      glasses: 'spectacles', hat: 'toadstool', robe: 'moss',     pattern: 'plain',   wand: 'turned' },
  osric:     { face: 'round',    skin: 'brown',     hair: 'short',   hairColour: 'black',  beard: 'full',      glasses: 'none',       hat: 'cap',       robe: 'umber',    pattern: 'hoops',   wand: 'crescent' },
  sable:     { face: 'hawk',     skin: 'golden',    hair: 'braid',   hairColour: 'black',  beard: 'none',      glasses: 'none',       hat: 'hood',      robe: 'midnight', pattern: 'zigzag',  wand: 'spiral' },
  fennimore: { face: 'keen',     skin: 'porcelain', hair: 'long',    hairColour: 'blond',  beard: 'moustache', glasses: 'monocle',    hat: 'plumed',    robe: 'cobalt',   pattern: 'stars',   wand: 'quill' },
  brann:     { face: 'scarred',  skin: 'bronze',    hair: 'tresses', hairColour: 'auburn', beard: 'none',      glasses: 'patch',      hat: 'plumed',    robe: 'wine',     pattern: 'plain',   wand: 'turned' },
  mirabel:   { face: 'elfin',    skin: 'frost',     hair: 'bob',     hairColour: 'white',  beard: 'none',      glasses: 'none',       hat: 'circlet',   robe: 'ivory',    pattern: 'moons',   wand: 'crystal' },
  quill:     { face: 'hawk',     skin: 'fair',      hair: 'short',   hairColour: 'grey',   beard: 'goatee',    glasses: 'spectacles', hat: 'scholar',   robe: 'fir',      pattern: 'plain',   wand: 'quill' },
  oakum:     { face: 'round',    skin: 'tan',       hair: 'bald',    hairColour: 'ginger', beard: 'long',      glasses: 'none',       hat: 'none',      robe: 'teal',     pattern: 'hoops',   wand: 'twig' },
  coda:      { face: 'fine',     skin: 'ebony',     hair: 'curls',   hairColour: 'plum',   beard: 'none',      glasses: 'none',       hat: 'turban',    robe: 'rose',     pattern: 'stars',   wand: 'star' },
  sibyl:     { face: 'aged',     skin: 'moss',      hair: 'tresses', hairColour: 'grey',   beard: 'none',      glasses: 'none',       hat: 'hood',      robe: 'violet',   pattern: 'moons',   wand: 'orb' },
  rector:    { face: 'aged',     skin: 'ebony',     hair: 'locs',    hairColour: 'white',  beard: 'long',      glasses: 'monocle',    hat: 'scholar',   robe: 'wine',     pattern: 'stars',   wand: 'crystal' },
} as const satisfies Record<string, Look>
