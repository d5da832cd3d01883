import { signed } from '@wandplay/rules'
import {
  BRACE_BONUS,
  contestOdds,
  DEFAULT_TRAITS,
  FOUR_DICE,
  FROM_POOR,
  LEGENDARY,
  levelName,
  levelOf,
  RATTLE_PENALTY,
  TERRIBLE,
  THROWS,
} from '@wandplay/rules/freeform'
import { useState } from 'react'
import { Entries, House } from '../../../match/prose.tsx'
import { Term } from '../../../match/Term.tsx'
import { percent } from '../../../ui/percent.ts'
import { Segmented } from '../../../ui/Segmented.tsx'
import { Spread } from '../spells/Spread.tsx'
import styles from './guide.module.css'

const MAGIC = levelOf(DEFAULT_TRAITS.magic)

export const InBrief = () => (
  <>
    <p>
      Every spell has a difficulty, and you roll your Magic skill against it. Beat it well and the
      spell is free. Only just make it, and the spell works but takes a level of your own health.
    </p>
    <House>
      In a duel everyone picks or composes a spell in secret, and all are cast together. Spells take
      levels of health too. Whoever drops below Terrible is out, and the last side standing wins.
    </House>
  </>
)

export const Ladder = () => (
  <>
    <p>Skills, traits and difficulties stand on one ladder, which goes on past Legendary.</p>
    <ol className={styles.ladder}>
      {FOUR_DICE.filter(({ total }) => total >= TERRIBLE && total <= LEGENDARY).map(({ total }) => (
        <li key={total}>
          <b>{total ? signed(total) : 0}</b> {levelName(total)}
        </li>
      ))}
    </ol>
    <p>
      A roll is 4dF: four dice that each show −1, 0 or +1, added to a trait. From −4 to +4, the
      totals come up {FOUR_DICE.map(({ ways }) => ways).join(', ')} times in {THROWS}.
    </p>
  </>
)

function Reckoner() {
  const [difficulty, setDifficulty] = useState(MAGIC)
  return (
    <fieldset className={styles.reckoner}>
      <legend>{levelName(MAGIC)} Magic, against a spell that is</legend>
      <Segmented
        options={FROM_POOR.map(levelOf).filter((level) => level <= MAGIC)}
        value={difficulty}
        onChange={setDifficulty}
      >
        {levelName}
      </Segmented>
      <Spread caster={{ level: MAGIC, fudge: false }} difficulty={difficulty} />
    </fieldset>
  )
}

export const Casting = () => (
  <>
    <p>You cannot try a spell that is harder than your skill. For any other, roll your Magic.</p>
    <Entries>
      <Term name="Below it">The spell fails, and costs nothing.</Term>
      <Term name="0 or 1 over">It works, and the strain costs you a level of health.</Term>
      <Term name="2 or more">It works freely.</Term>
      <Term name="Natural −4">It always fails, and costs a level.</Term>
      <Term name="Natural +4">It always works, and costs nothing.</Term>
    </Entries>
    <Reckoner />
    <House>
      A natural roll goes by the dice alone. A spell that puts its caster in a coma still works.
      Bonuses and penalties change the roll, but never which spells you may try. Under the wild
      magic option, a natural +4 cannot be resisted, and a natural −4 is also{' '}
      {signed(-RATTLE_PENALTY)} Magic next round.
    </House>
  </>
)

export function Opposed() {
  const level = levelOf(DEFAULT_TRAITS.agility)
  const odds = (bonus: number) =>
    percent(contestOdds({ level: MAGIC, fudge: false }, { level: level + bonus, fudge: false }))
  return (
    <>
      <p>A spell that works may still be resisted: your Magic is rolled against the foe’s trait.</p>
      <House>
        Both sides roll afresh, and a tie resists. A duelist who casts nothing may brace, for{' '}
        {signed(BRACE_BONUS)}. {levelName(MAGIC)} Magic overcomes a {levelName(level)} trait{' '}
        {odds(0)} of the time, or {odds(BRACE_BONUS)} if braced.
      </House>
    </>
  )
}

export const Points = () => (
  <>
    <p>A Fudge point helps a Magic roll as it would any other, if the table allows it.</p>
    <House>
      You ready one point with your move. It adds 1 to your casting roll, or else to your spell’s
      opposed roll, or to resisting if you brace. It is spent only if it changes the outcome, and it
      neither makes nor undoes a natural roll. A duelist starts with {DEFAULT_TRAITS.fudgePoints}.
    </House>
  </>
)
