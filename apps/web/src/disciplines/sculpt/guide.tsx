import { MISSES_TO_FORFEIT } from '@wandplay/rules'
import {
  chanceOfAtLeast,
  DUELIST,
  FALTER_DAMAGE,
  freeSlots,
  IMPAIRED_DIE,
  MARKS,
  MAX_ARMOR,
  MAX_MAGIC_DICE,
  meanOf,
  PLACES,
  RANGE_TITLES,
  risksOf,
  SCORE_TITLES,
  SLOTS,
  spellOdds,
  TAG_NAMES,
  TAGS,
  TOME_SLOTS,
  TRICK_NAMES,
  TRICKS,
  WEAPON_NAMES,
  WEAPONS,
} from '@wandplay/rules/sculpt'
import { Fragment } from 'react'
import { Entries, House, HouseMark } from '../../match/prose.tsx'
import type { Guide } from '../../match/screen.ts'
import { Term } from '../../match/Term.tsx'
import { range } from '../../scene/drawing/geometry.ts'
import { percent } from '../../ui/percent.ts'
import { Rune } from './board/Rune.tsx'
import { Throw } from './board/Throw.tsx'

const InBrief = () => (
  <>
    <p>
      Everyone declares a turn in secret. A spell is a bolt of d6 damage, plus 1 for each Magic Die
      in it, and each die after the first can carry a tag that shapes it. More dice make a better
      spell and a worse risk. A turn is one spell, or any two quicker actions. The last side
      standing wins.
    </p>
    <House>
      A duelist has {DUELIST.hp} HP, STR {DUELIST.str}, DEX {DUELIST.dex}, WIL {DUELIST.wil}, Armor{' '}
      {DUELIST.armor}, {DUELIST.gifted} Magic Dice, every tag and {freeSlots(DUELIST)} empty slots.
      An adventurer’s d6 of HP would not last a round.
    </House>
  </>
)

const MagicDice = () => (
  <>
    <p>
      Gifted training gives up to {MAX_MAGIC_DICE} Magic Dice, and each one you invest needs an
      empty slot. You have {SLOTS} slots, and your tome, which is bulky, takes {TOME_SLOTS}. Each 4,
      5 or 6 fills a slot with Fatigue, and a full pack means 0 HP.
    </p>
    <p>
      Dice that match are a mishap: you take their sum to HP, and then to WIL. So 4-3-3 costs you 6.
      The spell still lands.
    </p>
    <table>
      <caption>Damage and Fatigue are means; damage is before armor.</caption>
      <thead>
        <tr>
          {['Dice', 'Damage', 'Fatigue', 'Mishap'].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {range(MAX_MAGIC_DICE)
          .map((index) => index + 1)
          .map((dice) => (
            <tr key={dice}>
              <th scope="row">{dice}</th>
              <td>{meanOf(spellOdds([], dice, 0)).toFixed(1)}</td>
              <td>{meanOf(risksOf(dice).fatigue).toFixed(1)}</td>
              <td>{percent(chanceOfAtLeast(risksOf(dice).mishap, 1))}</td>
            </tr>
          ))}
      </tbody>
    </table>
  </>
)

const Tags = () => (
  <>
    <p>
      The first die is damage, and the rest go to your tags in the order you chose them. Maltas
      casts with Fire and Blast:
    </p>
    <p>
      <Throw move={{ action: 'cast', tags: ['fire', 'blast'] }} dice={[4, 3, 2]} />
    </p>
    <Entries>
      {TAG_NAMES.map((tag) => (
        <Fragment key={tag}>
          <dt>
            <Rune name={tag} /> {TAGS[tag].title}
          </dt>
          <dd>
            {TAGS[tag].effect} {TAGS[tag].house && <HouseMark />}
          </dd>
        </Fragment>
      ))}
    </Entries>
    <House>
      A spell takes no tag twice, one Element at most, and one Discipline (Stun or Befuddle) at
      most. A Blast takes its target, then other foes, then your allies, and never you.
    </House>
  </>
)

const Tricks = () => (
  <>
    <p>
      A trick takes one action, reaches Near and deals no damage. Each 4, 5 or 6 on its dice adds 1
      to the difficulty. The target saves with a d20 above the difficulty and no higher than their
      score: with 3 and 5 against STR 14, on 2 to 14. Fatigue and mishaps are as for spells. At a
      game master’s table you may describe any trick, and they choose the save.
    </p>
    <Entries>
      {TRICK_NAMES.map((trick) => (
        <Term key={trick} name={TRICKS[trick].title}>
          {SCORE_TITLES[TRICKS[trick].save]} save. {MARKS[TRICKS[trick].mark]}
        </Term>
      ))}
    </Entries>
    <House>
      These five need no game master. Each holds for the target’s next turn, in this round if they
      have yet to act. The same trick cannot hold a target two rounds running.
    </House>
  </>
)

const Turns = () => (
  <>
    <p>
      A turn has two actions. A spell takes both. A Fast spell, a trick, a strike, a guard or a step
      takes one, and you may take any two of these, in the order you choose. One action alone is a
      quick turn, and two are a full one. Quick turns come first, and within each kind, those who
      pass a DEX save.
    </p>
    <House>
      Among those alike, the lower roll goes first. Your two actions share your Magic Dice, but each
      is a throw of its own, so only dice within one can match. A second strike in a turn is
      impaired: it rolls a d{IMPAIRED_DIE}.
    </House>
    <House>
      A round with no spell, trick or strike is spent hanging back. The first since your last attack
      is free. In the next you falter for {FALTER_DAMAGE}, then {2 * FALTER_DAMAGE}, then{' '}
      {3 * FALTER_DAMAGE} and so on, to HP and then WIL. A round is not counted if you step toward
      the nearest foe, or begin it stunned, frozen or chilled. Nobody falters at a game master’s
      table.
    </House>
    <House>
      The hall is a line of {PLACES} places. The same place is Close, the next is Near, and the rest
      are Far. Sides start Near, with every second ally a place back. Three sides or more line up in
      a longer hall, each at the starting range from the next. Magic that is spoiled, by a trick or
      by a target out of reach, still rolls its dice for Fatigue and mishaps.
    </House>
    <House>
      From your turn to the end of the round, a guard halves damage after armor, rounding down, and
      keeps off elements and Force.
    </House>
    <House>
      Anyone can strike with a weapon:{' '}
      {WEAPON_NAMES.map(
        (name) => `${name} d${WEAPONS[name].die} (${RANGE_TITLES[WEAPONS[name].reach]})`,
      ).join(', ')}
      .
    </House>
  </>
)

const Wounds = () => (
  <>
    <p>
      Armor, {MAX_ARMOR} at most, comes off damage. What HP cannot take goes to STR and calls for a
      save, a d20 at or under the new score. Whoever fails it is felled. At 0 STR you are dead, at 0
      DEX paralysed, and at 0 WIL delirious.
    </p>
    <House>
      With Stun or Befuddle, the save is on the attribute that took the damage. A mishap calls for
      none.
    </House>
    <House>
      At the round limit the healthiest side wins, by its share of HP and of its worst-hurt
      attribute. Missing {MISSES_TO_FORFEIT} rounds in a row forfeits. Between encounters, any rest
      restores HP, a night’s clears Fatigue, and a week’s restores attributes.
    </House>
  </>
)

const AtATable = () => (
  <>
    <p>
      At a table you can also work a trick or a spell outside a fight. The rules roll every die and
      count every cost. A game master chooses the save against a trick that you describe, or
      disallows it, and says what it does.
    </p>
    <p>
      Also left to them: who will teach you a tag or Gifted training, and at what price; replacing a
      lost tome, which is worth 300 gp; what an element does to the scenery, and elements besides
      these three; who notices a subtle spell; and what becomes of someone who will not fight.
    </p>
  </>
)

export const guide: Guide = {
  chapters: [
    { id: 'brief', title: 'In brief', Text: InBrief },
    { id: 'dice', title: 'Magic Dice', Text: MagicDice },
    { id: 'tags', title: 'Sculpting with tags', Text: Tags },
    { id: 'tricks', title: 'Tricks', Text: Tricks },
    { id: 'turns', title: 'Turns and ranges', Text: Turns },
    { id: 'wounds', title: 'Wounds and endings', Text: Wounds },
    { id: 'table', title: 'Left to the game master', Text: AtATable },
  ],
  Credit: () => (
    <>
      Sculpting and Tricks come from <cite>Block, Dodge, Parry</cite>, written for{' '}
      <cite>Cairn</cite>. The game is theirs; the wording here is ours.
    </>
  ),
}
