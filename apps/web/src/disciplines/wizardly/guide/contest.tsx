import { CLOCKS } from '@wandplay/protocol'
import { DEFAULT_ROUND_LIMIT, MISSES_TO_FORFEIT, RANK_TITLES, RANKS, signed } from '@wandplay/rules'
import { MOVE_TITLES, MOVES, PERKS, PRESTIGE_TO_WIN } from '@wandplay/rules/wizardly'
import { Entries, House, HouseMark } from '../../../match/prose.tsx'
import { Term } from '../../../match/Term.tsx'
import { Die } from '../../../scene/Die.tsx'
import { OPTIONS } from '../setup/options.ts'

// The chapters on the duel as a whole.

export const Ranks = () => (
  <>
    <p>
      Each rank keeps the perks of those below it. Ranks are <a href="#ladder">earned</a> in rated
      duels.
    </p>
    <Entries>
      {RANKS.map((rank) => (
        <Term key={rank} name={RANK_TITLES[rank]}>
          {PERKS[rank] ?? 'No perk'}.
        </Term>
      ))}
    </Entries>
    <p>
      A Master names two moves in order. The first moves meet, and then the second ones. A second
      move with nothing against it succeeds if it is an attack, and otherwise does nothing. Duties,
      strokes and repeats follow your own moves in order, even within a round; disarming and
      initiative modifiers wait for the next one.
    </p>
    <p>
      Against a Grand Master, the lower rank locks in first. The Grand Master alone learns the kind
      of that first move, and then chooses on a fresh clock.
    </p>
  </>
)

export const Competition = () => (
  <>
    <p>The host may switch on either or both. Their penalties add up.</p>
    <Entries>
      <Term name={OPTIONS.caldwen.title}>
        {OPTIONS.caldwen.effect}. Once you have used them all, the count starts afresh.
      </Term>
      <Term name={OPTIONS.gentlefolk.title}>{OPTIONS.gentlefolk.effect}.</Term>
    </Entries>
    <p>Forced and fumbled moves count as played. A missed round uses no move.</p>
  </>
)

export const Endings = () => (
  <>
    <p>The first three are checked in this order, each time two moves meet.</p>
    <Entries>
      <Term name="Stun">A duelist whose damage reaches their own HP loses.</Term>
      <Term name="Prestige">
        A duelist who reaches {signed(PRESTIGE_TO_WIN)} wins. There is no floor.
      </Term>
      <Term name={OPTIONS.disgrace.title}>
        {OPTIONS.disgrace.effect}, if the host switched this on. <HouseMark />
      </Term>
      <Term name="Round limit">
        After round {DEFAULT_ROUND_LIMIT}, or the host’s own limit, the higher Prestige wins, then
        the smaller share of HP lost. Otherwise it is a draw. <HouseMark />
      </Term>
      <Term name="Forfeit">
        A duelist who misses {MISSES_TO_FORFEIT} rounds in a row loses. If both do so together, it
        is a draw. <HouseMark />
      </Term>
      <Term name="Resignation">
        You may concede at any time. <HouseMark />
      </Term>
    </Entries>
  </>
)

export const Clocks = () => (
  <House>
    A round lasts {CLOCKS.standard} seconds on the standard clock and {CLOCKS.quick} on the quick
    one, one to seven days on a slow one, or as long as you like with none. If time runs out before
    you lock in, the round is missed and counts as a fumble.
  </House>
)

export const Extras = () => (
  <>
    <p>The Dicer has no plan at all. It rolls a d6 for every move, duty or no duty:</p>
    <p>
      {MOVES.map((move, face) => (
        <span key={move} style={{ display: 'inline-block', minWidth: '5.2em' }}>
          <Die value={face + 1} /> {MOVE_TITLES[move]}
        </span>
      ))}
    </p>
    <p>
      Outside a duel the three attacks are only a flick of the fingers, a poke in the nose and a
      slap. You can send these to your opponent between moves. They change nothing, and can be
      muted.
    </p>
  </>
)
