import type { Affinity } from './affinities.ts'

interface MarkRule {
  text: string
  /** Added to the bearer's casting die. */
  die?: number
  /** Added to the number of damage dice that the bearer rolls. */
  dice?: number
}

/** What a spell can leave on a duelist, for the next round only unless it says so. All house. */
export const MARKS = {
  thrown: { die: -6, text: 'is off balance: −6 on the casting die' },
  blinded: { die: -6, text: 'cannot see: −6 on the casting die' },
  webbed: { die: -4, text: 'is held: −4 on the casting die, no guard and no drawing a wand' },
  ensnared: { die: -4, text: 'is held as if webbed, until a save or a round spent hacking free' },
  shocked: { dice: -1, text: 'rolls one damage die fewer' },
  shrunk: { dice: -1, text: 'rolls one damage die fewer' },
  inspired: { dice: 1, text: 'rolls one more damage die' },
  burning: { text: 'takes damage at the end of the round' },
  poisoned: { text: 'takes damage at the end of the round' },
  drenched: { text: 'takes a third more damage' },
  dominated: { die: -3, text: 'casts for damage alone, with −3 on the casting die' },
  exposed: { text: 'has no immunity and no guard' },
  trapped: { text: 'takes damage on casting a spell with Diminius' },
} satisfies Record<string, MarkRule>

export type Mark = keyof typeof MARKS
export const MARK_NAMES = Object.keys(MARKS) as Mark[]

/** Each mark borne, with the damage that it will do, or 0. */
export type Marks = Partial<Record<Mark, number>>

export const marksIn = (marks: Marks) => MARK_NAMES.filter((mark) => mark in marks)

export const isHeld = (marks: Marks) => 'webbed' in marks || 'ensnared' in marks

export function modifierOf(marks: Marks, to: 'die' | 'dice') {
  const rules: MarkRule[] = marksIn(marks).map((mark) => MARKS[mark])
  return rules.reduce((sum, rule) => sum + (rule[to] ?? 0), 0)
}

/** What a backfire leaves on its caster. Fire, Revelation and Blood are the article's. */
export const ILL_EFFECTS: Record<Affinity, Mark> = {
  air: 'thrown',
  earth: 'thrown',
  electricity: 'shocked',
  fire: 'burning',
  water: 'drenched',
  athletics: 'thrown',
  blaspheme: 'dominated',
  blood: 'poisoned',
  demand: 'dominated',
  obedience: 'shrunk',
  revelation: 'blinded',
  theft: 'trapped',
  truth: 'exposed',
  web: 'webbed',
}
