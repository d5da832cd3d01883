import {
  type Composition,
  DEFAULT_TRAITS,
  keyOf,
  levelName,
  levelOf,
  MAX_KEPT,
  rungName,
  spellFrom,
} from '@wandplay/rules/freeform'
import { useState } from 'react'
import { Button } from '../../../ui/Button.tsx'
import { oddsOf, type Scales } from '../spells/odds.ts'
import { Sigil, signOf } from '../spells/Sigil.tsx'
import { Composer } from './Composer.tsx'
import styles from './Spellbook.module.css'
import { useSpellbook } from './useSpellbook.ts'

const MAGIC = levelOf(DEFAULT_TRAITS.magic)
const FOE = {
  agility: levelOf(DEFAULT_TRAITS.agility),
  willpower: levelOf(DEFAULT_TRAITS.willpower),
}

const forTheUsualDuel: Scales = (spell) =>
  levelOf(spell.difficulty) > MAGIC
    ? { bar: `too hard for the usual duelist, whose Magic is ${levelName(MAGIC)}` }
    : oddsOf(spell, { level: MAGIC, fudge: false }, FOE)

/** The player's own spells, away from a duel and its clock. */
export function Spellbook() {
  const book = useSpellbook()
  const [editing, setEditing] = useState<{ kept?: Composition } | null>(null)
  return (
    <fieldset className={styles.book}>
      <legend>Your spellbook</legend>
      <div className="row">
        {book.map((kept) => {
          const { title, difficulty } = spellFrom(kept)
          return (
            <Button key={keyOf(kept)} aria-haspopup="dialog" onClick={() => setEditing({ kept })}>
              <Sigil sign={signOf(kept)} /> <bdi>{title}</bdi> <small>{rungName(difficulty)}</small>
            </Button>
          )
        })}
        {book.length < MAX_KEPT && (
          <Button aria-haspopup="dialog" onClick={() => setEditing({})}>
            <Sigil sign="described" /> Compose a spell
          </Button>
        )}
      </div>
      {editing && (
        <Composer {...editing} weigh={forTheUsualDuel} onClose={() => setEditing(null)} />
      )}
    </fieldset>
  )
}
