export const PROPERTIES = [
  'steady',
  'keen',
  'piercing',
  'vampiric',
  'wayward',
  'feeble',
  'thirsty',
  'possessive',
] as const
export type Property = (typeof PROPERTIES)[number]

export const MAX_PROPERTIES = 2
/** The HP that a thirsty wand drinks. */
export const THIRST = 2

/** The buffs and debuffs that a unique wand can hold. The article lists none, so all are house. */
export const PROPERTY_TEXT: Record<Property, { buff: boolean; text: string }> = {
  steady: { buff: true, text: 'adds 3 to the casting die' },
  keen: { buff: true, text: 'rolls one more damage die' },
  piercing: { buff: true, text: 'ignores immunities' },
  vampiric: { buff: true, text: 'heals its holder by a third of the damage that it deals' },
  wayward: { buff: false, text: 'takes 3 from the casting die' },
  feeble: { buff: false, text: 'rolls one damage die fewer' },
  thirsty: { buff: false, text: 'drinks 2 HP from its holder with every spell' },
  possessive: { buff: false, text: 'will not be dropped or given away' },
}

export interface Unique {
  name: string
  /** Until revealed, a property is the game master's alone, and hidden even from the holder. */
  properties: { property: Property; revealed: boolean }[]
}
