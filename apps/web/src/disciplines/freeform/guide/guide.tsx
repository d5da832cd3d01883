import type { Guide } from '../../../match/screen.ts'
import { Casting, InBrief, Ladder, Opposed, Points } from './casting.tsx'
import { Catalogue, Described, Rounds } from './catalogue.tsx'
import { Composing } from './composing.tsx'
import { Enchanting, Gifts, Rest, Restrictions } from './magicians.tsx'

export const guide: Guide = {
  chapters: [
    { id: 'brief', title: 'In brief', Text: InBrief },
    { id: 'ladder', title: 'The ladder', Text: Ladder },
    { id: 'casting', title: 'Casting', Text: Casting },
    { id: 'opposed', title: 'Opposed rolls', Text: Opposed },
    { id: 'points', title: 'Fudge points', Text: Points },
    { id: 'composing', title: 'Composing a spell', Text: Composing },
    { id: 'spells', title: 'Ready-made spells', Text: Catalogue },
    { id: 'round', title: 'A round', Text: Rounds },
    { id: 'described', title: 'With a game master', Text: Described },
    { id: 'rest', title: 'Coma, rest, Mana', Text: Rest },
    { id: 'gifts', title: 'Buying Magic', Text: Gifts },
    { id: 'restrictions', title: 'Restrictions', Text: Restrictions },
    { id: 'enchanting', title: 'Enchanting', Text: Enchanting },
  ],
  Credit: () => (
    <>
      The rules come from <cite>Freeform Fudge Magic</cite>, a one-page magic system for Fudge. The
      game is its author’s; the spells and the wording here are ours.
    </>
  ),
}
