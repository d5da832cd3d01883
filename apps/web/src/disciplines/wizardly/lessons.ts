import { signed } from '@wandplay/rules'
import {
  DEFAULT_HP,
  type Move,
  NIL_PRESTIGE,
  PRESTIGE_TO_WIN,
  STROKE_PRESTIGE,
} from '@wandplay/rules/wizardly'
import type { Course } from '../../match/course.ts'

const dodgesSwish = (move: Move) => (move === 'swish' ? 'dodge' : undefined)

export const LESSONS: Course<Move>['lessons'] = [
  {
    title: 'The chart',
    drills: [
      {
        ask: 'Welcome. Duelists choose in secret, but I shall tell you: I will Lunge. Pick a move whose card says that it beats Lunge.',
        tutor: 'lunge',
        answers: ['dodge', 'feint', 'parry'],
        praise:
          'Just so. All three defences, the shields, beat a Lunge. Only the move that succeeds takes effect.',
        hint: 'Look for “beats Lunge” on a card with a shield.',
      },
      {
        ask: 'Now I will defend, and I shall not say how. One attack beats Dodge, Feint and Parry alike. Find it.',
        tutor: 'parry',
        counter: dodgesSwish,
        answers: ['flick'],
        praise: `Flick it is. A small sting, but stings add up: take all ${DEFAULT_HP} of my HP and I am stunned.`,
        hint: 'Only one card lists all three defences after “beats”.',
      },
      {
        ask: 'When the chart favours neither move, the quicker wand may win. I will Flick. Meet it with a Flick of your own.',
        tutor: 'flick',
        answers: ['flick'],
        praise:
          'We each rolled a die for initiative, and the higher won. I loaded them for you. Nobody else will.',
        hint: 'This time I want you to see the dice. Flick.',
      },
    ],
  },
  {
    title: 'Duties',
    drills: [
      {
        ask: `A fresh bout. You can also win by style, at ${signed(PRESTIGE_TO_WIN)} Prestige. I will Dodge. Beat it with a move that earns Prestige.`,
        tutor: 'dodge',
        answers: ['feint'],
        praise:
          'A star for you. But a Feint brings a duty: you must attack next. After a Lunge, you must defend.',
        hint: 'Feint beats Dodge, and earns Prestige too.',
      },
      {
        ask: 'Break a duty and you fumble: try it, if you are curious. I will Parry. Keep your duty, and beat me.',
        tutor: 'parry',
        answers: ['flick', 'swish'],
        praise:
          'Duty done. Your foe can see your duty, and you can see theirs: it halves what there is to guess.',
        hint: 'You must attack, and two attacks beat Parry.',
      },
    ],
  },
  {
    title: 'Disarming',
    drills: [
      {
        ask: 'Everyone should lose a wand once. I will Lunge. Be brave, and walk into it with a Flick or a Swish.',
        tutor: 'lunge',
        answers: ['flick', 'swish'],
        praise:
          'There it goes. A Lunge that lands is the heaviest blow there is, and it disarms you as well.',
        hint: 'For this lesson you must let it land. Flick or Swish.',
      },
      {
        ask: 'Your wand is on the floor. Every move is a fumble now, except the one that gets it back.',
        tutor: 'parry',
        answers: ['dodge'],
        praise: `Dodge recovers the wand, whatever it meets. It met my Parry, and both failed: a Nil, ${signed(NIL_PRESTIGE)} Prestige each.`,
        hint: 'Look for the card marked “Recovers”.',
      },
      {
        ask: 'Your revenge. I will Flick, which only one move beats outright. Take my wand.',
        tutor: 'flick',
        answers: ['lunge'],
        praise: 'Oh, well struck! Mind your duty, though: after a Lunge you must defend.',
        hint: 'Only a Lunge disarms.',
      },
      {
        ask: 'No need to tell you my move: you know what a disarmed duelist must do. Punish it, and keep your duty.',
        tutor: 'dodge',
        answers: ['feint'],
        praise: 'Lunge, then Feint. I had to Dodge, and you knew it. That is how duels are won.',
        hint: 'I must Dodge, and you must defend. One defence beats Dodge.',
      },
    ],
  },
  {
    title: 'A master stroke',
    setup: { duelists: [{}, { damage: 21 }] },
    drills: [
      {
        ask: 'You have worn me down, so finish in style. Swish, Dodge, Flick, with none beaten, is the Pixie Kiss. I will Parry. Begin.',
        tutor: 'parry',
        answers: ['swish'],
        praise: 'One of three. It shows at your feet, where a sharp foe will read it too.',
        hint: 'The Pixie Kiss begins with Swish.',
      },
      {
        ask: 'I am desperate, and I will Lunge. Carry on with the stroke.',
        tutor: 'lunge',
        answers: ['dodge'],
        praise: 'Two of three. And I have lunged, so you know my duty.',
        hint: 'Swish, then Dodge, then Flick.',
      },
      {
        ask: 'I must defend, and I have little left. Complete the Pixie Kiss.',
        tutor: 'parry',
        counter: dodgesSwish,
        answers: ['flick'],
        praise: `The Pixie Kiss: ${signed(STROKE_PRESTIGE)} Prestige, and I am seeing stars. The other stroke is the Scorpion: Feint, Lunge, Parry.`,
        hint: 'The stroke ends with the attack that beats every defence.',
      },
    ],
  },
]
