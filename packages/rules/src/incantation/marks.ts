import type { Affinity } from './affinities.ts'

interface MarkRule {
  text: string
  /** Added to the bearer's casting die. */
  die?: number
  /** Added to the number of damage dice that the bearer rolls. */
  dice?: number
  /** The bearer can neither cast nor draw a wand. */
  holds?: true
}

const RULES = {
  thrown: { die: -6, text: 'is off balance: −6 on the casting die' },
  blinded: { die: -6, text: 'cannot see: −6 on the casting die' },
  dazed: { die: -4, text: 'cannot think straight: −4 on the casting die' },
  tangled: { die: -4, text: 'has −4 on the casting die, no ward or guard, and cannot draw a wand' },
  webbed: { holds: true, text: 'is held for this round, and cannot cast' },
  ensnared: { holds: true, text: 'cannot cast until a round is spent hacking free' },
  shocked: { dice: -1, text: 'rolls one damage die fewer' },
  shrunk: { dice: -1, text: 'rolls one damage die fewer' },
  inspired: { dice: 1, text: 'rolls one more damage die' },
  burning: { text: 'takes damage at the end of the round' },
  poisoned: { text: 'takes damage at the end of the round' },
  drenched: { text: 'takes a third more damage' },
  dominated: { text: 'can do nothing to whoever dominated them' },
  exposed: { text: 'has no immunity, ward or guard' },
  trapped: { text: 'takes damage on casting a spell with Diminius' },
} satisfies Record<string, MarkRule>

export type Mark = keyof typeof RULES

/** What a spell can leave on a duelist, for the next round only unless it says so. */
export const MARKS: Record<Mark, MarkRule> = RULES
export const MARK_NAMES = Object.keys(MARKS) as Mark[]

/** Each mark borne, with the damage that it will do, or 0. */
export type Marks = Partial<Record<Mark, number>>

export const marksIn = (marks: Marks) => MARK_NAMES.filter((mark) => mark in marks)

const WEBS = ['tangled', 'webbed', 'ensnared'] as const satisfies Mark[]

/** The webs that keep a duelist from drawing a wand, if any do. */
export const websOn = (marks: Marks) => WEBS.find((mark) => mark in marks)

export function modifierOf(rules: typeof MARKS, marks: Marks, to: 'die' | 'dice') {
  let sum = 0
  for (const mark in marks) sum += rules[mark as Mark][to] ?? 0
  return sum
}

/** What a backfire leaves on its caster. Fire, Revelation and Blood are the article's. */
export const ILL_EFFECTS: Record<Affinity, Mark> = {
  air: 'thrown',
  earth: 'thrown',
  electricity: 'shocked',
  fire: 'burning',
  water: 'drenched',
  athletics: 'thrown',
  blaspheme: 'dazed',
  blood: 'poisoned',
  demand: 'dazed',
  obedience: 'shrunk',
  revelation: 'blinded',
  theft: 'trapped',
  truth: 'exposed',
  web: 'tangled',
}
