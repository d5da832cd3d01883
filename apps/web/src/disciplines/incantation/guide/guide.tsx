import type { Guide } from '../../../match/screen.ts'
import { Backfires, Catalogue, Damage, InBrief, Wards, Words } from './casting.tsx'
import { AtATable } from './table.tsx'
import { Forge, Unique, Wands } from './wands.tsx'

export const guide: Guide = {
  chapters: [
    { id: 'brief', title: 'In brief', Text: InBrief },
    { id: 'words', title: 'The words', Text: Words },
    { id: 'wards', title: 'Wards', Text: Wards },
    { id: 'damage', title: 'Damage and immunity', Text: Damage },
    { id: 'backfires', title: 'Backfires and marks', Text: Backfires },
    { id: 'catalogue', title: 'Named spells', Text: Catalogue },
    { id: 'wands', title: 'Wands', Text: Wands },
    { id: 'forge', title: 'The forge', Text: Forge },
    { id: 'unique', title: 'Unique wands', Text: Unique },
    { id: 'table', title: 'Left to the game master', Text: AtATable },
  ],
  Credit: () => (
    <>
      These rules come from a role-playing article on wands, their incantations and their crafting.
      The game is its author’s; the wording here is ours.
    </>
  ),
}
