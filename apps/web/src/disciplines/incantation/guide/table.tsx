import { Entries } from '../../../match/prose.tsx'
import { Term } from '../../../match/Term.tsx'

export const AtATable = () => (
  <Entries>
    <Term name="Unusual spells">
      Say what you mean your words to do, and the game master allows them, sets their effect or
      their damage, disallows them, or calls a backfire.
    </Term>
    <Term name="The world">
      What a spell does to a door, a lake or a rope of web, which objects are religious, and whether
      a hidden thing defies one word.
    </Term>
    <Term name="The ground">
      Who stands first in a hallway, where a thrown foe lands, and how long lava or ice lies. The
      rules know no distances, and no major or minor actions.
    </Term>
    <Term name="Wands">
      What is looted or sold, a blend’s shares, a unique wand’s name and properties, and who finds a
      dropped one.
    </Term>
  </Entries>
)
