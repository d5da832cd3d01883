import { type Move, sculpt } from '@wandplay/rules/sculpt'
import type { Course } from '../../match/course.ts'

export const course: Course<Move> = {
  rules: sculpt,
  // No two Magic Dice match, and none is high enough to tire.
  dice: { 6: [3, 2, 1] },
  lessons: [
    {
      title: 'Shaping a bolt',
      drills: [
        {
          ask: 'Every spell begins as a plain bolt, of one Magic Die. I shall stand still. Choose no tag, and lock in.',
          tutor: { action: 'wait' },
          answers: [{ action: 'cast', target: 1 }],
          accepts: ({ action, tags = [] }) => action === 'cast' && tags.length === 0,
          praise: 'The die is the damage, and my armor takes some off. Now let us shape it.',
          hint: 'Cast, with no tag chosen.',
        },
        {
          ask: 'Each tag costs one more Magic Die. Add Fire, and set me alight.',
          tutor: { action: 'wait' },
          answers: [{ action: 'cast', target: 1, tags: ['fire'] }],
          accepts: ({ tags = [] }) => tags.includes('fire'),
          praise:
            'I burn next round. But mind: a die of 4 to 6 tires you, and matching dice strike back.',
          hint: 'Choose Cast, and then the tag Fire.',
        },
        {
          ask: 'My turn. I will cast a bolt at you. Take the sting out of it.',
          tutor: { action: 'cast', target: 0 },
          dice: { 6: [6] },
          answers: [{ action: 'guard' }],
          accepts: ({ action }) => action === 'guard',
          praise: 'A guard halves the damage. In a real duel you must guess when it is coming.',
          hint: 'Choose Guard.',
        },
      ],
    },
  ],
}
