import {
  type Act,
  actionsOf,
  actsOf,
  diceOf,
  FALTER_DAMAGE,
  type Move,
  sculpt,
  type Tag,
} from '@wandplay/rules/sculpt'
import type { Course } from '../../match/course.ts'

const cast = (target: number, ...tags: Tag[]): Act => ({ action: 'cast', target, tags })
const WAIT: Move = { action: 'wait' }

/** One spell from where the pupil stands, with these tags in any order, and no die to spare. */
const isJust =
  (...wanted: Tag[]) =>
  (move: Move) =>
    move.action === 'cast' &&
    !move.step &&
    !move.second &&
    diceOf(move) === wanted.length + 1 &&
    wanted.every((tag) => move.tags?.includes(tag))

export const course: Course<Move> = {
  rules: sculpt,
  // No two dice of a throw match, unless a drill says so.
  dice: { 6: [3, 5, 1, 2] },
  lessons: [
    {
      title: 'Shaping a bolt',
      drills: [
        {
          ask: 'Every spell begins as an Arcane Bolt, of one Magic Die. I shall stand still. Choose no tag, and lock in.',
          tutor: WAIT,
          dice: { 6: [5, 3, 1, 2] },
          answers: [cast(1)],
          accepts: isJust(),
          praise:
            'A 5, plus 1 for the die, less my Armor. But a 4, 5 or 6 fills a slot with Fatigue, and with no slot left you drop to 0 HP.',
          hint: 'Choose Spell, with no tag and no second action.',
        },
        {
          ask: 'Each tag costs one more die, and each die adds 1 damage. Shape the next with Fire and Force, while I come closer.',
          tutor: { action: 'step', target: 0, step: 'closer' },
          dice: { 6: [4, 3, 3, 1] },
          answers: [cast(1, 'fire', 'force')],
          accepts: isJust('fire', 'force'),
          praise:
            'I burn, and am thrown back. But your 3s matched: a mishap, and you took their sum. Three dice do that 44% of the time.',
          hint: 'Press Fire and Force, and no other tag.',
        },
      ],
    },
    {
      title: 'Getting there first',
      drills: [
        {
          ask: 'I will cast a great spell, which takes a full turn. A trick is quick, and comes first. Stun me, or trip me.',
          tutor: cast(0, 'fire', 'piercing'),
          dice: { 20: [17] },
          answers: [
            { action: 'trick', target: 1, trick: 'stun' },
            { action: 'trick', target: 1, trick: 'trip' },
          ],
          accepts: (move) =>
            actionsOf(move) === 1 && ['stun', 'trip', 'disarm'].includes(move.trick ?? ''),
          praise: 'I failed my save, so my spell is spoiled, and I still pay for its dice.',
          hint: 'Choose Trick, then Stun or Trip, with no second action.',
        },
        {
          ask: 'A trick can fail. A step is quick too, and needs no dice. I will cast the same spell: be out of its reach.',
          tutor: cast(0, 'fire', 'piercing'),
          dice: { 6: [6, 5, 4, 2] },
          answers: [{ action: 'step', target: 1, step: 'away' }],
          praise: 'It falls short, and costs me three slots. In a real duel, you must guess when.',
          hint: 'Choose Step, then Away, with no second action.',
        },
        {
          ask: `You are wavering: hang back a second time, and you falter for ${FALTER_DAMAGE}. So attack. I am Far now, and one tag reaches me.`,
          tutor: WAIT,
          answers: [cast(1, 'range')],
          accepts: ({ tags }) => tags?.includes('range') ?? false,
          praise: 'Range also catches whoever steps away. Any attack steadies your nerve.',
          hint: 'Choose Spell, then Range.',
        },
      ],
    },
    {
      title: 'Two actions',
      setup: { duelists: [{}, { lost: { hp: 15 } }] },
      drills: [
        {
          ask: 'A turn has two actions, and a Fast spell takes only one. Press “Go Fast, act twice”, and make the second a Spell too.',
          tutor: WAIT,
          dice: { 6: [5, 1, 4, 2] },
          answers: [{ ...cast(1, 'fast'), second: cast(1, 'fast') }],
          accepts: (move) => actsOf(move).filter(({ action }) => action === 'cast').length === 2,
          praise:
            'Two throws, so less risk of a match. Tricks, strikes, guards and steps pair up too, but any pair is a full turn.',
          hint: 'Both actions should read Fast Bolt.',
        },
        {
          ask: 'I have no HP left, so any hit may fell me. I will guard, which halves it. Find the tag that slips past a guard.',
          tutor: { action: 'guard' },
          dice: { 6: [6, 2, 3, 1], 20: [12] },
          answers: [cast(1, 'subtlety')],
          accepts: (move) => actsOf(move).some(({ tags }) => tags?.includes('subtlety')),
          praise: 'Damage past HP calls for a save, and I have failed mine. The duel is yours.',
          hint: 'Choose Spell, then Subtlety.',
        },
      ],
    },
  ],
}
