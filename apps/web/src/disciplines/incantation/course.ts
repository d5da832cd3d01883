import {
  entryOf,
  incantation,
  MEMORIUM,
  type Move,
  RACK,
  readWords,
  type Spell,
} from '@wandplay/rules/incantation'
import type { Course } from '../../match/course.ts'

const WAIT = { wait: true } as const
const at = (target: number) => (words: string) => ({ words, target })
const [pupil, tutor] = [at(1), at(0)]

const readingOf = (move: Move) => ('words' in move ? readWords(move.words) : null)

/** Accepts a spell of this sort, from a wand of these. */
const saying = (wands: { shares: object }[], suits: (spell: Spell) => boolean) => (move: Move) => {
  const spell = readingOf(move)
  if (typeof spell !== 'object' || !spell?.lead) return false
  const words = [spell.lead, spell.second ?? spell.lead]
  return wands.some(({ shares }) => words.every((word) => word in shares)) && suits(spell)
}

const ELEMENTS = [RACK.steam, RACK.storm]
const WEBS = [RACK.snare, RACK.steam]

export const course: Course<Move> = {
  rules: incantation,
  dice: { 30: [20, 24], 6: [4, 3, 5, 4] },
  lessons: [
    {
      title: 'The words',
      setup: { duelists: [{ wands: ELEMENTS }, { immunities: ['electricity'] }] },
      drills: [
        {
          ask: 'A wand answers to the words on it, and each word calls on half its power. Tap Ignatia, then Aquest, then Diminius to aim at me. Then cast.',
          tutor: WAIT,
          answers: [pupil('Ignatia Aquest Diminius')],
          accepts: saying([RACK.steam], ({ second, aimed }) => second !== null && aimed),
          praise:
            'The d30 must beat 5, and then four d6 are the damage. I shall burn next round, too.',
          hint: 'Say all three words: Ignatia Aquest Diminius.',
        },
        {
          ask: 'Say those words again, and the wand will backfire. But one word recalls your last spell. Find it.',
          tutor: WAIT,
          answers: [pupil(MEMORIUM)],
          accepts: (move) => readingOf(move) === 'memorium',
          praise:
            'The same spell, with new dice. Use it often, though, and I shall know what is coming.',
          hint: 'Tap Memorium.',
        },
        {
          ask: 'Now your other wand. Say a first word and a second, in either order, and aim.',
          tutor: WAIT,
          answers: [pupil('Ecsectus Aura Diminius'), pupil('Aurelium Ecsex Diminius')],
          accepts: saying([RACK.storm], ({ second, aimed }) => second !== null && aimed),
          praise:
            'Only half got through: I am immune to Electricity. Every duelist hides one immunity, so remember it.',
          hint: 'Try Ecsectus, Aura and Diminius.',
        },
      ],
    },
    {
      title: 'Wards',
      setup: { duelists: [{ wands: ELEMENTS }, { wands: [RACK.steam, RACK.heresy] }] },
      drills: [
        {
          ask: 'Say only one of a wand’s words, and the rest of it wards you against a spell of the same shape. I will aim at you, with Diminius. Ward it off.',
          tutor: tutor('Ignatia Aquest Diminius'),
          answers: [pupil('Ecsectus Diminius')],
          accepts: saying(ELEMENTS, ({ second, aimed }) => second === null && aimed),
          praise: 'You struck for half, and took nothing.',
          hint: 'Say one word and Diminius, such as Ecsectus Diminius.',
        },
        {
          ask: 'Without Diminius, a spell fills the whole area. I will fill it with steam. Ward that off.',
          tutor: tutor('Ignatia Aquest'),
          answers: [pupil('Ignatia')],
          accepts: saying(ELEMENTS, ({ second, aimed }) => second === null && !aimed),
          praise: 'Aimed stops aimed, and area stops area. The wrong ward stops nothing.',
          hint: 'Say one word with no Diminius, such as Ignatia.',
        },
        {
          ask: 'Now I will ward against Diminius. Strike me with a wand’s full power all the same.',
          tutor: tutor('Blasphemia Diminius'),
          answers: [pupil('Ignatia Aquest')],
          accepts: saying(ELEMENTS, ({ second, aimed }) => second !== null && !aimed),
          praise:
            'That is the duel: strike or ward, and in which shape? A real foe will not tell you.',
          hint: 'Say two words with no Diminius, such as Ignatia Aquest.',
        },
      ],
    },
    {
      title: 'Webs',
      setup: { duelists: [{ wands: WEBS }, { wands: WEBS, hp: 24 }] },
      drills: [
        {
          ask: 'Some spells do more than hurt. Serpico Tex Diminius snares its target. Cast it at me.',
          tutor: tutor('Serpico Tex Diminius'),
          answers: [pupil('Serpico Tex Diminius')],
          accepts: saying(WEBS, (spell) => entryOf(spell).effects.includes('ensnare')),
          praise: 'Great minds! Spells land together, so we are both caught.',
          hint: 'Tap Serpico, Tex and Diminius.',
        },
        {
          ask: 'A snared duelist cannot cast. Spend the round hacking free, as I shall.',
          tutor: WAIT,
          answers: [WAIT],
          praise: 'A whole round lost. A ward against Diminius would have saved it.',
          hint: 'Choose Hack free.',
        },
        {
          ask: 'I am nearly done for, and I will ward against Diminius. Finish me.',
          tutor: tutor('Ignatia Diminius'),
          answers: [pupil('Ignatia Aquest')],
          accepts: saying(
            WEBS,
            (spell) => spell.second !== null && !spell.aimed && !entryOf(spell).harmless,
          ),
          praise:
            'Well spoken. The line beside Cast always tells you what your words will do, so try every wand.',
          hint: 'It takes an area spell at full power that does harm, such as Ignatia Aquest.',
        },
      ],
    },
  ],
}
