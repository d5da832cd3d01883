import { capitalised, MISSES_TO_FORFEIT } from '@wandplay/rules'
import {
  BACKSTAB,
  CHAMPIONS,
  casterLevelFor,
  deviceTitle,
  ENHANCING,
  KIT_CALLINGS,
  LIMITS,
  levelOf,
  MASTER_INITIATIVE,
  MAX_PLUS,
  MAX_SPELL_DAMAGE,
  MAX_SPELL_DICE,
  OWNER_LEVEL,
  type Sheet,
  SPELLCHECK_DIE,
  STARTERS,
  STRIDE,
  STUN_DICE,
  saveOf,
  turningOf,
  UNDEAD,
  UNDEAD_NAMES,
  UNSEEN_PENALTY,
  USUAL,
} from '@wandplay/rules/devices'
import { Entries, House } from '../../match/prose.tsx'
import type { Guide } from '../../match/screen.ts'
import { Term } from '../../match/Term.tsx'
import { tellAttack, tellSmash, tellSpell } from './hand/deeds.ts'

const InBrief = () => (
  <>
    <p>
      Everyone chooses one action in secret. Deflections go up first, and the rest follow by a d6 of
      initiative. A blow hits when a d20 reaches the attacker’s number less the target’s armour
      class, and a save passes when a d20 reaches its number. The last side standing wins.
    </p>
    <House>
      The ground is a line, on which each side starts the same distance from the next. A move covers{' '}
      {STRIDE} feet, and a melee attack includes one. The unseen are hit at −{UNSEEN_PENALTY}, and
      an unnoticed thief backstabs at +{BACKSTAB.bonus} for double damage. The ready-made characters
      are sturdier than most adventurers. {MISSES_TO_FORFEIT} missed rounds in a row forfeit, and at
      the round limit the healthiest side wins.
    </House>
  </>
)

function tellChampion(sheet: Sheet) {
  const { hp, ac, devices, spells, level, smash } = sheet
  return [
    `${hp} HP, armour class ${ac}, save ${saveOf(sheet)}`,
    ...devices.map((device) => capitalised(`${deviceTitle(device)} (${device.proficiency})`)),
    tellAttack(sheet),
    ...(smash ? [`Smash: ${tellSmash(sheet).toLowerCase()}`] : []),
    ...spells.map(
      (spell) => `${spell.name} ×${spell.uses}: ${tellSpell(spell, level).toLowerCase()}`,
    ),
  ].join('. ')
}

const Callings = () => (
  <>
    <p>
      You bring a magic-user, a cleric or a fighter, unless the host sets your character. Each has a
      great stroke: the Sunlance, the Judgement or the smash. A deflection is well spent on that and
      wasted on the rest, so both of you must guess.
    </p>
    <Entries>
      {KIT_CALLINGS.map((calling) => (
        <Term key={calling} name={capitalised(calling)}>
          {tellChampion(CHAMPIONS[calling])}.
        </Term>
      ))}
    </Entries>
    <House>
      These champions are our own, and so is the smash: one heavy blow in place of all the round’s.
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
        May hold a deflection. If it is unspent on your turn, you see the round so far, and keep it
        or act instead. A wand that is held meets no blow.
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
      prostrate and charms them, but only stuns a player character or a monster.
    </p>
    <House>
      The turned leave the fight. The charmed fight on the cleric’s side until the cleric falls. A
      stun lasts {STUN_DICE}d6 rounds. The weakest foes are taken first. The Hit Dice above a
      vampire’s are ours.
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
          {tellSpell(spell, USUAL['magic-user'].level)}; level {levelOf(spell)}, range {spell.range}{' '}
          ft.
        </Term>
      ))}
    </Entries>
    <House>
      All but Spellcheck are our own. A duration counts the round of casting. A spell of level 2
      takes a caster of level {casterLevelFor(2)}, one of level 3 a caster of level{' '}
      {casterLevelFor(3)}, and so on, unless a game master allows it.
    </House>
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

const GameMaster = () => (
  <ul className="bulleted">
    <li>Who is surprised, unnoticed or invisible, and who is a sworn enemy of the faith.</li>
    <li>Whether Lordly Supremacy also works between Law and Chaos.</li>
    <li>
      What the charmed will do for the cleric, whether they are converted, and when a charm wears
      off.
    </li>
    <li>
      Whether a caster may try a spell above their level: for a whole encounter, or by lowering its
      level on the sheet.
    </li>
    <li>What comes of a spell or a deed that a player describes.</li>
    <li>
      The quest for a device’s components, whom a god finds worthy, and when a device is stolen or
      destroyed.
    </li>
  </ul>
)

export const guide: Guide = {
  chapters: [
    { id: 'brief', title: 'In brief', Text: InBrief },
    { id: 'callings', title: 'The three callings', Text: Callings },
    { id: 'devices', title: 'Owning a device', Text: Devices },
    { id: 'deflection', title: 'Deflection', Text: Deflection },
    { id: 'symbols', title: 'Holy symbols', Text: Symbols },
    { id: 'wands', title: 'Wands and spells', Text: Wands },
    { id: 'spellcheck', title: 'Spellcheck', Text: Spellcheck },
    { id: 'game-master', title: 'Left to the game master', Text: GameMaster },
  ],
  Credit: () => (
    <>
      Personal devices come from <cite>Special Combat Magic</cite>, parts I and II, written for the
      World of Calidar, and the spell from <cite>New magic-user spell: Spellcheck</cite>. The game
      is theirs; the wording here is ours.
    </>
  ),
}
