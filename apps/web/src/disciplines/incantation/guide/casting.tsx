import { capitalised } from '@wandplay/rules'
import {
  AFFINITIES,
  CATALOGUE,
  DEFAULT_BACKFIRE,
  DEFAULT_HP,
  EFFECTS,
  entryOf,
  ILL_EFFECTS,
  LEAD_EFFECTS,
  MARK_NAMES,
  MARKS,
  RACK,
  RACK_IDS,
  SAVE,
  WARDING_SHARE,
  WORDS,
} from '@wandplay/rules/incantation'
import { Entries, House } from '../../../match/prose.tsx'
import { Term } from '../../../match/Term.tsx'
import { spellIn } from '../hand/building.ts'
import { Sigil } from '../kit/Sigil.tsx'
import { WandArt } from '../kit/WandArt.tsx'
import styles from './guide.module.css'

export const InBrief = () => (
  <>
    <p>
      Each round everyone speaks an incantation in secret. The dice are thrown once all the words
      are locked. A duelist with no HP is out, and the last side standing wins.
    </p>
    <House>
      Away from a table you have {DEFAULT_HP} HP, one hidden immunity, and two wands from this rack.
      Others see a wand once you use it. A round’s spells land together. At the round limit, or once
      nobody can cast, the side with the greatest share of its HP left wins.
    </House>
    <ul className={styles.rack}>
      {RACK_IDS.map((id) => (
        <li key={id}>
          <WandArt wand={RACK[id]} />
        </li>
      ))}
    </ul>
  </>
)

export const Words = () => (
  <>
    <p>
      A wand answers only to the words engraved on it. Case, spacing and punctuation do not matter.
    </p>
    <Entries>
      <Term name="First word">
        Calls on one affinity: <i>Ignatia</i>.
      </Term>
      <Term name="Second word">
        Adds another of the same wand: <i>Ignatia Aquest</i>.
      </Term>
      <Term name="Diminius">
        At the end, it aims the spell at one target. Without it the spell fills an area. Alone, it
        deals 1 damage and cannot fail.
      </Term>
      <Term name="Memorium">
        Casts again, with new dice, your last spell on that kind of creature.
      </Term>
      <Term name="By heart">
        The words must be finished before the die lands, and what Memorium recalls is yours to
        remember. A host can hold you to both: you type the words on the quick clock, with no hints
        and no log, and late words backfire.
      </Term>
    </Entries>
    <ul className={styles.affinities}>
      {AFFINITIES.map((affinity) => (
        <li key={affinity}>
          <Sigil affinity={affinity} size="2.6rem" />
          <span>
            <b>{capitalised(affinity)}</b>: <i>{[...new Set(WORDS[affinity])].join(', ')}</i>
            <small>{EFFECTS[LEAD_EFFECTS[affinity]].text}</small>
          </span>
        </li>
      ))}
    </ul>
    <p>
      <i>Agnosco</i> and <i>Agno</i> are Revelation too, and ice is Water. Blaspheme has one word,
      which may stand first or second.
    </p>
    <House>
      The effects are ours. A spell has the effect of its first word, but a named spell does only
      what its entry says. Immunity to an affinity stops its effect. A d30 of {SAVE} or more saves
      against an area spell’s effect and against any domination, and no mind is dominated two rounds
      running. <i>Sanguinus Diminius</i> heals if you aim it at your own side.
    </House>
  </>
)

export const Wards = () => (
  <House>
    Say only one word, of {WARDING_SHARE}% of the wand or less, and the rest of the wand wards you
    for the round. With Diminius it stops a spell that is aimed at you; without, an area spell. It
    stops the damage and the effect, but not another one-word spell of this sort, nor Diminius
    alone. So each round is a guess: strike in full, or strike for half and ward, and in which
    shape? A backfire or a healing raises no ward.
  </House>
)

export const Damage = () => (
  <>
    <p>
      Throw a d30 to cast, and then a d6 for each level of the wand. A target takes the share of
      that roll which your words called on, less any share that they are immune to. An area spell
      divides it evenly among all whom it takes in.
    </p>
    <p>
      A Firebomb from a wand of half Fire and half Athletics rolls 24. It deals 12 to a foe who is
      immune to either, and nothing to one who is immune to both.
    </p>
    <House>
      Damage is rounded down once, at the end. An area spell takes in your foes alone, except for a
      wind or lava, which spares nobody. An immunity comes to light when it is struck.
    </House>
  </>
)

export const Backfires = () => (
  <>
    <p>
      A spell turns on its caster if the d30 fails, a word is wrong or out of order, or the wand
      does not bear it.
    </p>
    <House>
      The d30 fails on {DEFAULT_BACKFIRE} or less. Casting a spell twice in a duel backfires too,
      unless by Memorium; steam is one spell in either order, and so is Reveal Relics. A backfire
      deals the wand’s level in damage and leaves its affinity’s mark. A mark lasts through the next
      round, and a snare until it is cut. Hacking free takes the round, and cuts any webs that land
      in it too.
    </House>
    <Entries>
      {MARK_NAMES.map((mark) => {
        const causes = AFFINITIES.filter((each) => ILL_EFFECTS[each] === mark).map(capitalised)
        return (
          <Term key={mark} name={capitalised(mark)}>
            {capitalised(MARKS[mark].text)}.{' '}
            {causes.length > 0 && <span className="soft">Backfire of {causes.join(', ')}.</span>}
          </Term>
        )
      })}
    </Entries>
  </>
)

function deedsOf(words: string) {
  const spell = spellIn(words)
  if (!spell?.lead) return '1 damage, with no roll.'
  const { harmless, effects, reach, save } = entryOf(spell)
  const whom = spell.aimed ? 'one target' : reach === 'foes' ? 'your foes' : 'everyone, you too'
  const saving = effects.length > 0 && !spell.aimed ? [save ? 'A save avoids it.' : 'No save.'] : []
  return [
    harmless ? `No damage. On ${whom}:` : `Damage to ${whom}.`,
    ...effects.map((effect) => EFFECTS[effect].text),
    ...saving,
  ].join(' ')
}

export const Catalogue = () => (
  <>
    <Entries>
      {Object.entries(CATALOGUE).map(([words, { name, phrase }]) => {
        const [other] = Object.entries(CATALOGUE).find(([, each]) => each.phrase === words) ?? []
        return (
          !phrase && (
            <Term key={words} name={name}>
              <i>{words}</i>
              {other && (
                <>
                  , or <i>{other}</i>
                </>
              )}
              . {deedsOf(words)}
            </Term>
          )
        )
      })}
    </Entries>
    <House>
      Any other pairing of a wand’s words is a spell too. The article gives no words for Firebomb,
      Chilled Web or Frozen Feet, so those are ours. In a duel, the religious objects are wands that
      bear Blaspheme, which no other Revelation shows.
    </House>
  </>
)
