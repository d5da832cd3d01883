import { CURRENT, freeform, type Move, PATIENCE, partsOf, spellOf } from '@wandplay/rules/freeform'
import type { Course } from '../../match/course.ts'

// A Fudge die is a d3, so these are rolls of 4dF.
const BLANK = [2, 2, 2, 2]
const PLUS = [3, 2, 2, 2]
const MINUS = [1, 2, 2, 2]
/** The pupil's casting roll, and then an opposed roll that gets past a braced tutor. */
const pastBracing = (casting: number[]) => ({ 3: [...casting, ...PLUS, ...BLANK] })

const BRACE: Move = { brace: true }
const effectOf = (move: Move) => spellOf(CURRENT, move)?.effect

export const course: Course<Move> = {
  rules: freeform,
  lessons: [
    {
      title: 'The price of a spell',
      drills: [
        {
          ask: 'Every spell has a difficulty. Your Magic is Great, and Firebolt only Fair: the green bars are the rolls on which it works for free. Lock it in.',
          tutor: BRACE,
          dice: pastBracing(BLANK),
          answers: [{ cast: 'firebolt', target: 1 }],
          accepts: ({ cast }) => cast === 'firebolt',
          praise:
            'Two over its difficulty, so it cost you nothing. Then it beat my Agility, and took two of my eight levels.',
          hint: 'Choose Firebolt, under Bolts.',
        },
        {
          ask: 'Now reach higher. Choose Lightning, and watch the green shrink.',
          tutor: BRACE,
          dice: pastBracing(BLANK),
          answers: [{ cast: 'lightning', target: 1 }],
          accepts: ({ cast, fudge }) => cast === 'lightning' && !fudge,
          praise:
            'Four levels! But it only just worked, and the strain took one of yours. That is the whole gamble.',
          hint: 'Choose Lightning, and save your Fudge points.',
        },
        {
          ask: 'A Fudge point adds 1 to a roll, and is spent only if that helps. Ready one, and finish me with Lightning.',
          tutor: BRACE,
          dice: pastBracing(MINUS),
          answers: [{ cast: 'lightning', target: 1, fudge: true }],
          accepts: ({ cast, fudge }) => cast === 'lightning' && fudge === true,
          praise:
            'The dice fell one short, and your point made it up. Below Terrible, I am out cold.',
          hint: 'Choose Lightning, and switch on “Ready a Fudge point”.',
        },
      ],
    },
    {
      title: 'Outguessing',
      drills: [
        {
          ask: 'We choose in secret, but I will tell you: a bolt is coming. Look under Counters, and send it back.',
          tutor: { cast: 'firebolt', target: 0 },
          answers: [{ cast: 'mirror', target: 0 }],
          accepts(move) {
            const effect = effectOf(move)
            return effect?.kind === 'guard' && effect.reflects && effect.against === 'bolt'
          },
          praise:
            'Burnt by my own fire. A guard meets one kind of attack, bolts or charms, so you must guess which.',
          hint: 'Mirror sends bolts back.',
        },
        {
          ask: 'Now I shall hide behind a Mirror. It turns only bolts, so get past it with Nightmare, under Charms.',
          tutor: { cast: 'mirror', target: 1 },
          answers: [{ cast: 'nightmare', target: 1 }],
          accepts(move) {
            const effect = effectOf(move)
            // A tutor who was held could not guard in the next drill.
            const lands = effect?.kind === 'attack' && !effect.pierces && !effect.holds
            return lands && effect.form === 'charm'
          },
          praise: 'A charm goes for the Willpower, and pays a Mirror no heed.',
          hint: 'Choose Nightmare, under Charms.',
        },
        {
          ask: 'I will guard again, and not say against what. One counter punishes any guard.',
          tutor: { cast: 'echo', target: 1 },
          counter(move) {
            const effect = effectOf(move)
            const isBolt = effect?.kind === 'attack' && effect.form === 'bolt'
            return isBolt ? { cast: 'mirror', target: 1 } : undefined
          },
          answers: [{ cast: 'shatter', target: 1 }],
          accepts: (move) => effectOf(move)?.kind === 'breach',
          praise: `Guards beat attacks, Shatter beats guards, and attacks beat Shatter. Nor can one hide for long: after ${PATIENCE} rounds with no attack, each costs a level.`,
          hint: 'Choose Shatter, under Counters.',
        },
      ],
    },
    {
      title: 'A spell of your own',
      drills: [
        {
          ask: 'The list is only a start. Under Compose, make a new Wound of strength 5. It is beyond you, until you shorten its reach. Name it as you please.',
          tutor: BRACE,
          dice: pastBracing(BLANK),
          answers: [{ compose: { effect: 'wound', strength: 5, reach: 'touch' }, target: 1 }],
          accepts: ({ compose }) => compose?.effect === 'wound' && compose.strength === 5,
          praise:
            'Five levels. Every part has its price: by touch, you would have resisted me the worse.',
          hint: 'Compose, New spell, strength 5, Touch. Then take it in hand, and lock it in.',
        },
        {
          ask: 'I mean to throw bolts for some time. Compose a Ward against them that lasts.',
          tutor: { cast: 'firebolt', target: 0 },
          answers: [{ compose: { effect: 'ward', duration: 'lasting' }, target: 0 }],
          accepts({ compose }) {
            const parts = compose && partsOf(compose)
            return parts?.effect === 'ward' && parts.duration === 'lasting' && parts.form === 'bolt'
          },
          praise:
            'It stands two rounds more, unless I shatter it. What you keep in your spellbook comes to every duel.',
          hint: 'Compose, New spell, Ward, Lasting, against Bolts.',
        },
      ],
    },
  ],
}
