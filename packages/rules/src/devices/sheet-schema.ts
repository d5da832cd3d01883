import * as z from 'zod'
import {
  fields,
  flag,
  line,
  list,
  named,
  numberField,
  quote,
  refusing,
  sameName,
  wholeNumber,
} from '../schema.ts'
import {
  BONDS,
  DEVICE_KINDS,
  isWeapon,
  MAX_PLUS,
  OWNER_LEVEL,
  PLAIN_DEVICE,
  PROFICIENCIES,
  WHEREABOUTS,
} from './device.ts'
import { USUAL } from './ready-made.ts'
import {
  CALLINGS,
  CIRCUMSTANCES,
  MAX_DEVICES,
  MAX_SPELLS,
  NUMBERS,
  ownershipFault,
  type Sheet,
} from './sheet.ts'
import {
  MAX_SPELL_LEVEL,
  PLAIN_SPELL,
  SOURCES,
  SPELL_EFFECTS,
  SPELL_SAVES,
  STARTERS,
} from './spells.ts'
import { ALIGNMENTS, UNDEAD_NAMES } from './turning.ts'
import { WEAPON_NAMES } from './weapons.ts'

const MAX_USES = 99
const MAX_SMASH = 99
const MAX_LOAN_HOURS = 100_000

const oneOf = <const Name extends string>(
  title: string,
  kind: string,
  names: readonly Name[],
  usual: Name,
) =>
  named(kind, names)
    .default(usual as Exclude<Name, undefined>)
    .meta({ title })

export const DEVICE_FIELDS = {
  kind: oneOf('Kind', 'a kind of device', DEVICE_KINDS, PLAIN_DEVICE.kind),
  plus: numberField('Plus', 1, MAX_PLUS, PLAIN_DEVICE.plus),
  proficiency: oneOf('Proficiency', 'a proficiency', PROFICIENCIES, PLAIN_DEVICE.proficiency),
  bestowed: flag.default(false).meta({ title: 'Bestowed by a deity' }),
  bond: oneOf('Bond', 'a bond', BONDS, PLAIN_DEVICE.bond),
  hours: numberField('Hours of loan left (0 for no set end)', 0, MAX_LOAN_HOURS, 0),
  owner: line(60).optional().meta({ title: 'Owner, if someone else' }),
  ownerId: line(64).optional().meta({ title: 'Owner’s id', readOnly: true }),
  whereabouts: oneOf('Carried, or sensed to lie', 'a whereabouts', WHEREABOUTS, 'carried'),
  inHand: flag.default(true).meta({ title: 'In hand' }),
}

export const spellName = line(40)

const spellFields = fields({
  name: spellName.meta({ title: 'Name' }),
  level: wholeNumber(1, MAX_SPELL_LEVEL).optional().meta({ title: 'Spell level' }),
  effect: oneOf('Effect', 'an effect', SPELL_EFFECTS, PLAIN_SPELL.effect),
  dice: numberField('Dice', 1, 40, PLAIN_SPELL.dice),
  sides: numberField('Sides of a die', 2, 20, PLAIN_SPELL.sides),
  range: numberField('Range in feet', 0, 1000, PLAIN_SPELL.range),
  area: numberField('Area in feet across', 0, 500, PLAIN_SPELL.area),
  duration: numberField('Duration in rounds', 1, 100, PLAIN_SPELL.duration),
  save: oneOf('Save', 'a kind of save', SPELL_SAVES, PLAIN_SPELL.save),
  source: oneOf('Source', 'a source', SOURCES, PLAIN_SPELL.source),
  uses: numberField('Uses a day', 1, MAX_USES, PLAIN_SPELL.uses),
  spent: numberField('Spent', 0, MAX_USES, 0),
}).superRefine(
  refusing(({ uses, spent }) =>
    spent > uses ? `cannot have spent ${spent} of ${uses} uses` : null,
  ),
)

/** A name alone stands for that spell of the starter list. */
const spellSchema = z.preprocess((input, context) => {
  if (typeof input !== 'string') return input
  const starters = Object.values(STARTERS)
  const starter = starters.find(({ name }) => sameName(name, input))
  if (!starter) {
    const names = starters.map(({ name }) => name).join(', ')
    context.addIssue({ code: 'custom', message: `${quote(input)} is not one of ${names}` })
  }
  return starter
}, spellFields)

const given = <T extends z.ZodType>(title: string, schema: T) => schema.optional().meta({ title })

function number(key: keyof typeof NUMBERS) {
  const { title, min, max } = NUMBERS[key]
  return given(title, wholeNumber(min, max))
}

const listOf = <T extends z.ZodType>(of: string, item: T, most: number) =>
  list(item, most, `a sheet holds ${most} ${of} at most`, `expected a list of ${of}`)

export const SHEET_FIELDS = {
  calling: given('Class', named('a class', CALLINGS)),
  level: number('level'),
  hp: number('hp'),
  wounds: given('Wounds', wholeNumber(0, NUMBERS.hp.max)),
  ac: number('ac'),
  toHit: number('toHit'),
  save: number('save'),
  attacks: number('attacks'),
  weapon: given('Weapon', named('a weapon', WEAPON_NAMES)),
  damageBonus: number('damageBonus'),
  smash: given('Damage added by a smash', wholeNumber(1, MAX_SMASH)),
  devices: given('Devices', listOf('devices', fields(DEVICE_FIELDS), MAX_DEVICES)),
  spells: given('Spells and powers', listOf('spells', spellSchema, MAX_SPELLS)),
  padlocks: number('padlocks'),
  nature: given('Living or undead', named('a nature', ['living', ...UNDEAD_NAMES])),
  alignment: given('Alignment', named('an alignment', ALIGNMENTS)),
  swornEnemy: given(CIRCUMSTANCES.swornEnemy, flag),
  playerCharacter: given('Player character', flag),
  surprised: given(CIRCUMSTANCES.surprised, flag),
  hidden: given(CIRCUMSTANCES.hidden, flag),
  invisible: given(CIRCUMSTANCES.invisible, flag),
}

const partialSheet = fields(SHEET_FIELDS)

/** What a sheet leaves out comes from the ready-made one of its class, where that fits the rest. */
export function completed<Given extends z.output<typeof partialSheet>>(sheet: Given) {
  const usual = USUAL[sheet.calling ?? 'magic-user']
  const { level = usual.level, weapon = usual.weapon } = sheet
  const devices = usual.devices.filter(
    (device) => level >= OWNER_LEVEL && (!isWeapon(device) || device.kind === weapon),
  )
  return { ...usual, devices, ...sheet } as Sheet & Omit<Given, keyof Sheet>
}

export function sheetFault(sheet: Sheet): string | null {
  if (sheet.wounds > sheet.hp) return `cannot have ${sheet.wounds} wounds with ${sheet.hp} HP`
  const names = sheet.spells.map(({ name }) => name.toLowerCase())
  const twice = names.find((name, index) => names.indexOf(name) < index)
  return twice ? `two spells are called ${quote(twice)}` : ownershipFault(sheet)
}

export const sheetSchema: z.ZodType<Sheet> = partialSheet
  .transform((sheet): Sheet => completed(sheet))
  .superRefine(refusing(sheetFault))
