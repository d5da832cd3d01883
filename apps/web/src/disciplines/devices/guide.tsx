import { capitalised, MISSES_TO_FORFEIT } from '@wandplay/rules'
import {
  BACKSTAB,
  ENHANCING,
  LIMITS,
  MASTER_INITIATIVE,
  MAX_PLUS,
  MAX_SPELL_DAMAGE,
  MAX_SPELL_DICE,
  OWNER_LEVEL,
  SPELLCHECK_DIE,
  STARTERS,
  STRIDE,
  STUN_DICE,
  turningOf,
  UNDEAD,
  UNDEAD_NAMES,
  UNSEEN_PENALTY,
  USUAL,
} from '@wandplay/rules/devices'
import { Entries, House } from '../../match/prose.tsx'
import type { Guide } from '../../match/screen.ts'
import { Term } from '../../match/Term.tsx'
import { tellSpell } from './hand/deeds.ts'

const InBrief = () => (
  <>
    <p>
      Everyone chooses one action in secret. Deflections go up first, and the rest follow by a d6 of
      initiative. A blow hits when a d20 reaches the attacker’s number less the target’s armour
      class, and a save passes when a d20 reaches its number. The last side standing wins.
    </p>
    <House>
      The ground is a line. A move covers {STRIDE} feet, and a melee attack includes one. The unseen
      are hit at −{UNSEEN_PENALTY}, and an unnoticed thief backstabs at +{BACKSTAB.bonus} for double
      damage. The ready-made characters are sturdier than most adventurers. {MISSES_TO_FORFEIT}{' '}
      missed rounds in a row forfeit, and at the round limit the healthiest side wins.
    </House>
  </>
)

const Devices = () => (
  <>
    <p>
      A personal device is a weapon, wand, rod or holy symbol of +1 to +{MAX_PLUS}, and works for
      its owner alone. You can own one, besides any that a god bestows. Below level {OWNER_LEVEL}{' '}
      you can only borrow one. A weapon adds its plus to attack and damage.
    </p>
    <p>
      You sense which way a stolen device lies. If you are killed, it disintegrates or returns to
      its god, though the undead keep theirs.
    </p>
    <House>If your device is destroyed, you lose a tenth of your full HP for good.</House>
  </>
)

const Deflection = () => (
  <>
    <p>
      Spend your action to deflect one attack aimed at you: the first to come, or the first from a
      foe you name. A blow or a missile is turned with no roll. A spell with no save gets one, and a
      spell with a save gets your plus on it. Each tier keeps what the lower ones give, and a wand
      has its tiers against spells only.
    </p>
    <Entries>
      <Term name="Skilled">
        May hold a deflection. If it is unspent on your turn, keep it or act instead.
      </Term>
      <Term name="Expert">Wastes none on an attack that fails by itself.</Term>
      <Term name="Master">Has +{MASTER_INITIATIVE} to the next initiative after deflecting.</Term>
      <Term name="Grand Master">Strikes back at once, at an attacker within reach.</Term>
    </Entries>
    <ul className="bulleted">
      {(
        ['critical', 'breath', 'area', 'unseen', 'backstab', 'surprise', 'hand', 'unfit'] as const
      ).map((limit) => (
        <li key={limit}>{capitalised(LIMITS[limit])}.</li>
      ))}
    </ul>
    <House>
      A critical hit is a natural 20, and spends the deflection. {capitalised(LIMITS.helpless)}.
    </House>
  </>
)

const LEVELS = [5, 9, 13, 17, 21]

const Symbols = () => (
  <>
    <Entries>
      <Term name="Tower of Faith">
        Adds the plus to your armour class and saves against one foe, until you dismiss it or they
        fall.
      </Term>
      <Term name="Mystical Shield">Deflects a spell from the caster you hold it toward.</Term>
      <Term name="Lordly Supremacy">
        Once an encounter, turns the undead and the sworn enemies of your faith. The plus adds to
        the turning score and to the Hit Dice turned.
      </Term>
    </Entries>
    <table>
      <caption>
        Turning, at some of a cleric’s levels. A number is needed on 2d6. T turns and D destroys 2d6
        Hit Dice, D+ 3d6, and always at least one foe.
      </caption>
      <thead>
        <tr>
          <th scope="col">Foe (HD)</th>
          {LEVELS.map((level) => (
            <th key={level} scope="col">
              {level}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {UNDEAD_NAMES.map((name) => (
          <tr key={name}>
            <th scope="row">
              {capitalised(name)} ({UNDEAD[name]})
            </th>
            {LEVELS.map((level) => {
              const turning = turningOf(level, name)
              return <td key={level}>{turning === 'fails' ? '–' : turning}</td>
            })}
          </tr>
        ))}
      </tbody>
    </table>
    <p>
      The living are turned as the weakest undead with at least their Hit Dice. A D lays them
      prostrate, as if charmed, but only stuns a player character or a monster.
    </p>
    <House>
      The turned and the prostrate leave the fight, and a stun lasts {STUN_DICE}d6 rounds. The
      weakest foes are taken first. The Hit Dice above a vampire’s are ours.
    </House>
  </>
)

const Wands = () => (
  <>
    <p>
      A wand or rod improves one aspect of a spell by {ENHANCING.usual}% a plus, rounded up: its
      range, area, duration or damage. Or it lowers the target’s save by its plus. No spell passes{' '}
      {MAX_SPELL_DICE} dice or {MAX_SPELL_DAMAGE} points. An area spares nobody in it.
    </p>
    <Entries>
      {Object.values(STARTERS).map((spell) => (
        <Term key={spell.name} name={spell.name}>
          {tellSpell(spell, USUAL['magic-user'].level)}; range {spell.range} ft.
        </Term>
      ))}
    </Entries>
    <House>All but Spellcheck are our own. A duration counts the round of casting.</House>
  </>
)

const Spellcheck = () => (
  <>
    <p>
      A third-level spell that uses up an iron padlock. One caster within{' '}
      {STARTERS.spellcheck.range} feet saves, or is checked for 1d{SPELLCHECK_DIE} rounds and one
      more for every two of your levels. Until then each memorized spell they try needs another
      save, and is spent for nothing if that fails. Innate powers and items are untouched.
    </p>
    <House>Casting it again restarts the duration. A wand lowers the first save only.</House>
  </>
)

export const guide: Guide = {
  chapters: [
    { id: 'brief', title: 'In brief', Text: InBrief },
    { id: 'devices', title: 'Owning a device', Text: Devices },
    { id: 'deflection', title: 'Deflection', Text: Deflection },
    { id: 'symbols', title: 'Holy symbols', Text: Symbols },
    { id: 'wands', title: 'Wands and spells', Text: Wands },
    { id: 'spellcheck', title: 'Spellcheck', Text: Spellcheck },
  ],
  Credit: () => (
    <>
      Personal devices come from <cite>Special Combat Magic</cite>, parts I and II, written for the
      World of Calidar, and the spell from <cite>New magic-user spell: Spellcheck</cite>. The game
      is theirs; the wording here is ours.
    </>
  ),
}
