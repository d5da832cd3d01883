import type { Guide } from '../../../match/screen.ts'
import { Climbing } from './climbing.tsx'
import { Clocks, Competition, Endings, Extras, Ranks } from './contest.tsx'
import { Damage, Duties, InBrief, Strokes, TheChart, TheMoves } from './exchanges.tsx'

const AtATable = () => (
  <>
    <p>
      Outside a duel, a wand’s flick, lunge and swish reach 30 feet and do no harm. A game master
      allows one, and says what comes of it.
    </p>
    <p>
      Also left to them: any advantage besides those on the cards; competition rules of their own;
      catching a duelist who reads minds, and disqualifying them; and who has earned a diploma.
    </p>
  </>
)

export const guide: Guide = {
  chapters: [
    { id: 'brief', title: 'In brief', Text: InBrief },
    { id: 'moves', title: 'The six moves', Text: TheMoves },
    { id: 'chart', title: 'The chart', Text: TheChart },
    { id: 'damage', title: 'Hits and damage', Text: Damage },
    { id: 'duties', title: 'Duties and fumbles', Text: Duties },
    { id: 'strokes', title: 'Master strokes', Text: Strokes },
    { id: 'ranks', title: 'Ranks and perks', Text: Ranks },
    { id: 'ladder', title: 'Earning a rank', Text: Climbing },
    { id: 'competition', title: 'Competition rules', Text: Competition },
    { id: 'clock', title: 'The clock', Text: Clocks },
    { id: 'endings', title: 'How a duel ends', Text: Endings },
    { id: 'extras', title: 'Dicer and emotes', Text: Extras },
    { id: 'table', title: 'Left to the game master', Text: AtATable },
  ],
  Credit: () => (
    <>
      Wizardly Dueling comes from <cite>Special Combat Magic</cite>, Pt. I and II, written for the
      World of Calidar. The game is theirs; the wording here is ours.
    </>
  ),
}
