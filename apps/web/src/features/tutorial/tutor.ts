import type { Look } from '@wandplay/rules/look'

export const TUTOR = {
  id: 'wizardly:tutor',
  name: 'The Tutor',
  kind: 'builtin',
  bot: false,
  look: {
    face: 'aged',
    skin: 'bronze',
    hair: 'bun',
    hairColour: 'white',
    beard: 'none',
    glasses: 'spectacles',
    hat: 'scholar',
    robe: 'slate',
    pattern: 'plain',
    wand: 'turned',
  } satisfies Look,
} as const
