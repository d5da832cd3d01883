import type { Guide } from '../../../match/screen.ts'
import { Climbing } from './climbing.tsx'
import { Clocks, Competition, Endings, Extras, Ranks } from './contest.tsx'
import { Damage, Duties, InBrief, Strokes, TheChart, TheMoves } from './exchanges.tsx'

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
  ],
  Credit: () => (
    <>
      Wizardly Dueling comes from <cite>Special Combat Magic</cite>, Pt. I and II, written for the
      World of Calidar. The game is theirs; the wording here is ours.
    </>
  ),
}
