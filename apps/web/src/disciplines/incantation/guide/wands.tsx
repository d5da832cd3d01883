import { capitalised } from '@wandplay/rules'
import {
  AFFINITIES,
  AWAKENS_ON,
  CONFLICTS,
  MAX_PROPERTIES,
  PROPERTIES,
  PROPERTY_TEXT,
  SACRIFICES,
  TRADE_RISK,
} from '@wandplay/rules/incantation'
import { Link } from 'wouter'
import { Entries, House } from '../../../match/prose.tsx'
import { Term } from '../../../match/Term.tsx'

const PAIRS = AFFINITIES.filter((each) => each < CONFLICTS[each]).map(
  (each) => `${capitalised(each)} and ${capitalised(CONFLICTS[each])}`,
)

export const Wands = () => (
  <>
    <p>
      A wand has a level, and shares of one or more affinities, and is named for the greatest. You
      hold one in each hand. Casting takes a combat magic level above 0 in a fight, and an amity
      magic level above 0 outside one. A game master may give wands a number of charges.
    </p>
    <House>Drawing another wand takes your round. Charges come back in town.</House>
  </>
)

export const Forge = () => (
  <>
    <Entries>
      <Term name="Craft">
        In town, up to your own level. It costs {SACRIFICES[0]}% of your max HP at that level, then{' '}
        {SACRIFICES.slice(1).join(', ')}% for each level below. Nothing heals that in town.
      </Term>
      <Term name="Blend">
        Two wands of a level make one of the next. On the d30, a 1 halves its potency and a 30
        doubles it.
      </Term>
      <Term name="Trade">
        Free in town. Elsewhere a d30 of {TRADE_RISK} or less deals the wand’s full damage to both
        of you, and the trade fails if that knocks the recipient out.
      </Term>
      <Term name="Destroy">
        With the conflicting element: a bucket of water for a Wand of Fire of level 1, a lake for
        one of level 10.
      </Term>
      <Term name="Drop">At any time. Hide it, or it may be traced to you.</Term>
    </Entries>
    <House>
      A blend has the mean of the two wands’ shares. The conflicts are {PAIRS.join('; ')}. Forged
      wands are for unrated duels. At <Link href="/forge">your own forge</Link>, a hero gains levels
      and HP by dueling, and a blend on {AWAKENS_ON} or more makes a unique wand.
    </House>
  </>
)

export const Unique = () => (
  <>
    <p>
      A unique wand has its own name and up to {MAX_PROPERTIES} properties, hidden even from its
      holder until use or a potent Revelation brings them out. Blended or destroyed, it loses them.
    </p>
    <House>
      The properties are ours, and a Revelation must be of at least the wand’s level. A finished
      duel identifies the wands in it: once a round has been played, its record shows every property
      to anyone who reads it.
    </House>
    <Entries>
      {PROPERTIES.map((property) => (
        <Term key={property} name={capitalised(property)}>
          {capitalised(PROPERTY_TEXT[property].text)}.
        </Term>
      ))}
    </Entries>
  </>
)
