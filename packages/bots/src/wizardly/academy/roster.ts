import { KINDS, MOVES, type Move } from '@wandplay/rules/wizardly'
import { LOOKS } from './looks.ts'
import type { AcademyOpponent } from './opponent.ts'

const ATTACKS = MOVES.filter((move) => KINDS[move] === 'attack')
const DEFENCES = MOVES.filter((move) => KINDS[move] === 'defence')

// biome-ignore format: a table
const ANSWERS: Record<Move, Move> = {
  dodge: 'flick', feint: 'flick', parry: 'flick', flick: 'lunge', lunge: 'parry', swish: 'lunge',
}

const BY_THE_BOOK: readonly Move[] = ['flick', 'parry', 'swish', 'feint', 'lunge', 'dodge']

/** In the order that they are met. A perk is first faced, and then lent to whoever overcame it. */
export const ACADEMY: readonly AcademyOpponent[] = [
  {
    id: 'pip',
    name: 'Pip Tallow',
    look: LOOKS.pip,
    line: 'I have only learned the one move, but I have learned it ever so well.',
    brief: 'Everyone here has a habit. Watch a few rounds, and then play what beats it.',
    pupil: 'basic',
    sheet: { rank: 'basic' },
    schooled: false,
    habit: () => ['flick'],
    hints: [
      'Read down the round log. How many different moves did Pip choose?',
      'Pip Flicks whenever he has his wand. Only one card says that it beats Flick.',
    ],
    tell: 'Pip Flicks whenever he has his wand.',
    counter: 'Lunge beats Flick and disarms him. He must then Dodge, and Feint beats that.',
  },
  {
    id: 'thistle',
    name: 'Nan Thistle',
    look: LOOKS.thistle,
    line: 'Sixty years behind a good Parry, dear, and one little surprise to follow it.',
    brief: 'A habit can be a sequence. Ask what tends to follow what.',
    pupil: 'basic',
    sheet: { rank: 'basic' },
    schooled: false,
    habit: ({ own }) => (own.previous === 'parry' ? ['feint'] : ['parry']),
    hints: [
      'Look at what she does in the round after each Parry.',
      'After a Parry she always Feints. One attack beats both, and earns Prestige.',
    ],
    tell: 'Nan Parries when she can, and always Feints after a Parry.',
    counter: 'Swish beats both. Be careful only when her Feint obliges her to attack.',
  },
  {
    id: 'osric',
    name: 'Osric the Late',
    look: LOOKS.osric,
    line: 'I always think of the perfect reply. Usually on the way home.',
    brief: 'Some habits are about you. Set your own moves beside his in the round log.',
    pupil: 'basic',
    sheet: { rank: 'basic' },
    schooled: false,
    habit: ({ foe }) => foe.previous && [ANSWERS[foe.previous]],
    hints: [
      'His move has little to do with this round, and much to do with your last.',
      'He plays what would have beaten your last move. After your Flick, what is coming?',
    ],
    tell: 'Osric plays what would have beaten your last move.',
    counter: 'After your Flick or Swish he Lunges, so Feint. After a defence he Flicks, so Lunge.',
  },
  {
    id: 'sable',
    name: 'Sable Vane',
    look: LOOKS.sable,
    line: 'Anyone can win. I intend to be remembered for how.',
    brief: 'She is Skilled, so a tied roll for initiative is hers. Try not to need the dice.',
    pupil: 'basic',
    sheet: { rank: 'skilled' },
    schooled: true,
    habit: ({ own }) =>
      own.previous === 'feint'
        ? ['lunge']
        : own.previous === 'lunge'
          ? ['parry']
          : ['feint', 'flick'],
    hints: [
      'She wants a master stroke more than she wants to win. Which one?',
      'She hunts the Scorpion: Feint, Lunge, Parry. Once she has begun, you know her next two moves.',
    ],
    tell: 'Sable hunts the Scorpion: a Lunge follows each Feint, and a Parry each Lunge.',
    counter: 'Swish at her Feint, Feint at her Lunge, and Swish again at her Parry.',
  },
  {
    id: 'fennimore',
    name: 'Lord Fennimore',
    look: LOOKS.fennimore,
    line: 'To press an attack twice running? One simply does not.',
    brief:
      'You are Skilled now, and tied rolls are yours. Among Gentlefolk, the same move twice running costs 1 Prestige. His wand adds 2 to each blow.',
    pupil: 'skilled',
    sheet: { rank: 'basic', wand: 2 },
    rules: { gentlefolk: true },
    schooled: true,
    habit: ({ own }) =>
      own.previous && (KINDS[own.previous] === 'attack' ? DEFENCES : ['flick', 'swish']),
    hints: [
      'Never mind which move he makes. Watch whether it is an attack or a defence.',
      'He attacks and defends by turns, and thinks the Lunge vulgar.',
    ],
    tell: 'His lordship attacks and defends by turns, and never stoops to a Lunge.',
    counter: 'Lunge when it is his turn to attack, and Flick when it is his turn to defend.',
  },
  {
    id: 'brann',
    name: 'Captain Brann',
    look: LOOKS.brann,
    line: 'I am a patient woman, right up until I see my own blood.',
    brief:
      'She is an Expert, and wins every race for initiative without a roll. Beat her on the chart.',
    pupil: 'skilled',
    sheet: { rank: 'expert' },
    schooled: true,
    habit: ({ own }) => (own.damage * 3 < own.hp ? ['flick', 'swish'] : ['lunge']),
    hints: [
      'What works at the start stops working. Watch her HP when it does.',
      'While she has over 20 HP she Flicks and Swishes. After that she has another plan altogether.',
    ],
    tell: 'The Captain Flicks and Swishes until she is down to 20 HP. Hurt, she Lunges whenever she may.',
    counter: 'Lunge while she is fresh. Then Feint at each Lunge, and Flick when she must defend.',
  },
  {
    id: 'mirabel',
    name: 'Mirabel Glass',
    look: LOOKS.mirabel,
    line: 'What a lovely move. Do you mind if I borrow it?',
    brief: 'You are an Expert now, and every race for initiative is yours. Mind her +3 wand.',
    pupil: 'expert',
    sheet: { rank: 'skilled', wand: 3 },
    schooled: true,
    habit: ({ foe }) => foe.duty === null && foe.previous && [foe.previous],
    hints: [
      'Does her move look familiar?',
      'She copies your last move, unless you are under a duty. When like meets like, who wins the race?',
    ],
    tell: 'Mirabel copies your last move, unless you are under a duty.',
    counter: 'Swish, and Swish again. Like meets like, and an Expert wins every race.',
  },
  {
    id: 'quill',
    name: 'Proctor Quill',
    look: LOOKS.quill,
    line: 'There are six moves, and there is a proper order for everything.',
    brief:
      'Between Experts the dice are back. By the Caldwen rule, repeating a move before you have used all six costs 1 Prestige.',
    pupil: 'expert',
    sheet: { rank: 'expert', wand: 3 },
    rules: { caldwen: true },
    schooled: true,
    habit: ({ own }) => BY_THE_BOOK.filter((move) => !own.used.includes(move)).slice(0, 1),
    hints: [
      'He would sooner lose than repeat himself. Compare the start of this duel with the next.',
      'He takes the six moves in the same order every time, and it begins Flick, Parry, Swish.',
    ],
    tell: 'The Proctor plays the first that he has not used of Flick, Parry, Swish, Feint, Lunge and Dodge.',
    counter: 'Meet each with what beats it. A point of Prestige is a fair price for a sure blow.',
  },
  {
    id: 'oakum',
    name: 'Master Oakum',
    look: LOOKS.oakum,
    line: 'Left, right. Left, right. It is only rowing, with sparks.',
    brief:
      'A Master makes two moves a round. Yours meets his first. His second is unopposed, and lands if it is an attack.',
    pupil: 'expert',
    sheet: { rank: 'master' },
    schooled: true,
    habit: ({ round, first }) =>
      first ? [first === 'feint' ? 'swish' : 'parry'] : [round % 2 === 1 ? 'feint' : 'lunge'],
    hints: [
      'You cannot stop his second move, so win the first exchange every time. He keeps a rhythm.',
      'He opens the odd rounds with one move, and the even rounds with another.',
    ],
    tell: 'Oakum opens the odd rounds with a Feint, and the even rounds with a Lunge.',
    counter: 'Swish in the odd rounds and Feint in the even, and you reach 7 Prestige in time.',
  },
  {
    id: 'coda',
    name: 'Madam Coda',
    look: LOOKS.coda,
    line: 'Say what you like, darling. I shall have the last word.',
    brief:
      'You are a Master now: choose two moves, in order. The first moves meet, and then the second. Duties bind within a round too.',
    pupil: 'master',
    sheet: { rank: 'master', wand: 4 },
    schooled: true,
    habit: ({ first }) => (first ? ['flick'] : ['feint', 'parry', 'flick', 'swish']),
    hints: [
      'Her first move is anyone’s guess. Look at how each round ends.',
      'Her second move is always the same attack. Keep its answer for your own second move.',
    ],
    tell: 'Madam Coda ends every round with a Flick.',
    counter: 'Lunge second. Open the next round with a Feint, and you may Lunge again.',
  },
  {
    id: 'sibyl',
    name: 'Sibyl Moth',
    look: LOOKS.sibyl,
    line: 'I know what you are about to do. I have never needed a second idea.',
    brief:
      'A Grand Master learns whether your first move is an attack or a defence before she chooses her own.',
    pupil: 'master',
    sheet: { rank: 'grand-master' },
    schooled: true,
    habit: ({ foresight, first }) =>
      first
        ? first === 'feint' && ['flick', 'swish']
        : [foresight === 'attack' ? 'feint' : 'flick'],
    hints: [
      'She sees the kind of your first move, and so you choose hers. How does she meet an attack?',
      'She takes every attack for a Lunge, and Feints at it. Then she owes an attack of her own.',
    ],
    tell: 'Sibyl meets a defence with a Flick, and any attack with a Feint and then a Flick or a Swish.',
    counter: 'Open with a Swish to beat her Feint, and Lunge second at the attack that she owes.',
  },
  {
    id: 'rector',
    name: 'The Rector',
    look: LOOKS.rector,
    line: 'I have examined four thousand pupils. Do try to be interesting.',
    brief:
      'You are a Grand Master now, and learn the kind of his first move before you choose. He has 40 HP, so he hits harder, and both competition rules apply.',
    pupil: 'grand-master',
    sheet: { rank: 'master', hp: 40, wand: 1 },
    rules: { caldwen: true, gentlefolk: true },
    schooled: true,
    habit: ({ first }) => (first ? first === 'parry' && ATTACKS : ['lunge', 'parry']),
    hints: [
      'Foresight leaves three moves to guess from. Does he ever use all three?',
      'He opens with only one attack and only one defence, so foresight names his very move.',
    ],
    tell: 'The Rector opens with a Lunge or a Parry, and follows a Parry with an attack.',
    counter: 'Foresee an attack: Feint, then Flick. Foresee a defence: Swish, then Lunge.',
  },
]
