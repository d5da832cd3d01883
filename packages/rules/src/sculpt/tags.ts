export const TAG_NAMES = [
  'range',
  'fire',
  'ice',
  'lightning',
  'stun',
  'befuddle',
  'subtlety',
  'force',
  'piercing',
  'blast',
  'fast',
] as const
export type Tag = (typeof TAG_NAMES)[number]

export const BURN_DAMAGE = 2

interface TagRule {
  title: string
  /** A spell takes at most one tag of a family. */
  family?: 'Element' | 'Discipline'
  effect: string
  /** The article names the tag and leaves its effect to a game master. */
  house?: true
}

/** Each costs one Magic Die. */
export const TAGS: Record<Tag, TagRule> = {
  range: { title: 'Range', effect: 'Reaches a Far target, or one who steps away.' },
  fire: {
    title: 'Fire',
    family: 'Element',
    effect: `Next round the target burns for ${BURN_DAMAGE}, through armor, unless they step.`,
    house: true,
  },
  ice: {
    title: 'Ice',
    family: 'Element',
    effect: 'Next round the target acts last and cannot step.',
    house: true,
  },
  lightning: {
    title: 'Lightning',
    family: 'Element',
    effect: 'The target gains a Fatigue.',
    house: true,
  },
  stun: { title: 'Stun', family: 'Discipline', effect: 'Damage past HP goes to DEX.' },
  befuddle: { title: 'Befuddle', family: 'Discipline', effect: 'Damage past HP goes to WIL.' },
  subtlety: { title: 'Subtlety', effect: 'Unseen, it ignores a guard.', house: true },
  force: { title: 'Force', effect: 'Throws the target one place back.' },
  piercing: { title: 'Piercing', effect: 'Bypasses 1 Armor on a 1 to 3, and 2 on a 4 to 6.' },
  blast: { title: 'Blast', effect: 'Hits as many as its die shows, where the target stands.' },
  fast: {
    title: 'Fast',
    effect: 'Takes one action: cast it in a quick turn, or beside another action.',
  },
}

/** Why these tags cannot share a spell, or null if they can. */
export function clashOf(tags: readonly Tag[]): string | null {
  for (const [index, tag] of tags.entries()) {
    const { title, family } = TAGS[tag]
    const earlier = tags.slice(0, index)
    if (earlier.includes(tag)) return `a spell cannot take ${title} twice`
    if (family && earlier.some((other) => TAGS[other].family === family)) {
      return `a spell takes one ${family} at most`
    }
  }
  return null
}
