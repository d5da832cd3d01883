import { CHAMPIONS, devices, type Event, type Move } from '@wandplay/rules/devices'
import type { Course } from '../../match/course.ts'

const DEFLECT: Move = { action: 'deflect' }
const atPupil = (spell: string): Move => ({ action: 'cast', spell, target: 0 })

/** The right answer is this spell, whatever the wand is put to. */
const casting = (spell: string) => ({
  answers: [{ action: 'cast', spell, target: 1 }] as const,
  accepts: (move: Move) => move.spell === spell,
})

/** The right answer is this deflection, held or not. */
const guarding = (guard: Move) => ({
  answers: [guard] as const,
  accepts: ({ action }: Move) => action === guard.action,
})

const { 'magic-user': mage, cleric, fighter } = CHAMPIONS

export const course: Course<Move, Event> = {
  rules: devices,
  // The pupil wins each initiative, every blow is on target, and every save passes.
  dice: { 6: [4, 2, 3], 20: [14] },
  lessons: [
    {
      title: 'The wand',
      setup: { duelists: [mage, mage] },
      drills: [
        {
          ask: 'Every calling has a great stroke. A magic-user’s is the Sunlance, and you have two. I shall stand still: cast one.',
          tutor: { action: 'wait' },
          ...casting('Sunlance'),
          praise: 'No save, and your wand adds to the damage. Our plates count the Sunlances left.',
          hint: 'Choose Sunlance, and lock in.',
        },
        {
          ask: 'Now here comes mine. Spend your round to deflect it.',
          tutor: atPupil('Sunlance'),
          ...guarding(DEFLECT),
          praise:
            'Deflecting gave you a save, which passes three times in five. My Sunlance is gone for nothing.',
          hint: 'Choose Deflect.',
        },
        {
          ask: 'I expect your last Sunlance, so I will deflect. Keep it back, and cast what nothing deflects: an area.',
          tutor: DEFLECT,
          ...casting('Thunder'),
          praise: 'My save halves it, but I wasted my round and you still have your Sunlance.',
          hint: 'Thunder covers 5 feet, so it is an area.',
        },
        {
          ask: 'I have one Sunlance left, and I mean to use it. Put a padlock on my magic first.',
          tutor: atPupil('Sunlance'),
          dice: { 20: [6] },
          ...casting('Spellcheck'),
          praise: 'Under Spellcheck each spell of mine needs a save, or is lost.',
          hint: 'Choose Spellcheck.',
        },
      ],
    },
    {
      title: 'The holy symbol',
      setup: { duelists: [cleric, mage] },
      drills: [
        {
          ask: 'Now you are a cleric. I fear your Judgement and will deflect, so this round is free. Build something that lasts.',
          tutor: DEFLECT,
          answers: [{ action: 'tower', target: 1 }],
          praise: 'The Tower adds your symbol’s plus to armour and saves, for the whole duel.',
          hint: 'Choose Tower of Faith.',
        },
        {
          ask: 'A Sunlance allows no save, so the Tower alone will not stop this one. Hold up your symbol.',
          tutor: atPupil('Sunlance'),
          dice: { 20: [6] },
          ...guarding({ action: 'shield', target: 1 }),
          praise:
            'The Shield gave you a save, and the Tower made a 6 enough. It stops no blow, mind.',
          hint: 'Choose Mystical Shield.',
        },
      ],
    },
    {
      title: 'The sword',
      setup: { rules: { distance: 5 }, duelists: [fighter, fighter] },
      drills: [
        {
          ask: 'Last, the fighter, whose great stroke is the smash: one heavy blow. I will smash. What do you do?',
          tutor: { action: 'smash', target: 0 },
          ...guarding(DEFLECT),
          praise: 'A blow is turned with no roll, and a Grand Master strikes back.',
          hint: 'One deflection stops one blow, however heavy.',
        },
        {
          ask: 'Now I will deflect. It stops one blow. Get past it.',
          tutor: DEFLECT,
          answers: [{ action: 'attack', target: 1 }],
          praise:
            'Two of three got through. So a deflection beats a great stroke, a lesser stroke beats a deflection, and a great one beats a lesser. In a duel, nobody tells you which is coming.',
          hint: 'Attack makes three blows.',
        },
      ],
    },
  ],
}
