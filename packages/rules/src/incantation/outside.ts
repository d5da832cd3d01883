import type { Dice } from '../dice.ts'
import { type Party, paragraph, refuse } from '../interlude.ts'
import { facesOf, outsideMagic } from '../outside.ts'
import { fields, line, wholeNumber } from '../schema.ts'
import { signed } from '../signed.ts'
import {
  called,
  castInAmity,
  harmed,
  readyWand,
  releaseInAmity,
  replacing,
  seen,
  tellThirst,
  wandOf,
} from './amity.ts'
import { HEALING, steadinessOf } from './casting.ts'
import { BACKFIRE_CAUSES } from './narrate.ts'
import { DEFAULT_BACKFIRE, healed, hpLeft, type Sheet } from './sheet.ts'
import { PROPERTY_TEXT, type Property } from './unique.ts'
import { readOn, tellUses } from './uses.ts'
import { afterCast, hiddenProperties, MAX_CARRIED } from './wand.ts'
import { heard, MAX_WORDS_LENGTH, phraseOf, type Spell } from './words.ts'

const BY_THE_BOOK = 'By the book'
const BACKFIRE = 'Backfire'

/** The highest casting die that backfires. The harder two are house. */
const DIFFICULTIES: Record<string, number> = {
  [BY_THE_BOOK]: DEFAULT_BACKFIRE,
  'Hard (over 10)': 10,
  'Very hard (over 15)': 15,
}

interface Facts {
  check?: { die: number; bonus: number; over: number }
  backfire?: { cause: keyof typeof BACKFIRE_CAUSES; damage: number }
  damage?: number
  /** It is an area spell, whose damage is divided. */
  shared?: boolean
  healing?: number
  /** The properties that showed themselves for the first time. */
  found?: Property[]
  thirst?: number | undefined
  unconscious?: boolean
}

function release(caster: Party<Sheet>, number: number, spell: Spell, roll: Dice) {
  const { sheet, dice, force, thirst } = releaseInAmity(caster, number, spell, roll)
  const facts: Facts = { thirst }
  if (phraseOf(spell) === HEALING) facts.healing = force
  else if (!spell.lead) facts.damage = 1
  else if (dice.length > 0) Object.assign(facts, { damage: force, shared: !spell.aimed })
  return { sheet, dice, facts }
}

function speak(caster: Party<Sheet>, number: number, words: string, ruling: string, roll: Dice) {
  const wand = wandOf(caster, number)
  const spell = readOn(wand, words)
  const spent = replacing(caster.sheet, number, afterCast(wand))
  if (typeof spell !== 'object' || ruling === BACKFIRE) {
    const cause = typeof spell === 'object' || spell === 'memorium' ? 'called' : spell
    const facts: Facts = { backfire: { cause, damage: wand.level } }
    return { sheet: harmed(spent, wand.level), dice: [], facts }
  }
  if (!spell.lead) return release({ ...caster, sheet: spent }, number, spell, roll)

  const over = DIFFICULTIES[ruling] ?? DEFAULT_BACKFIRE
  const { sheet, die, backfired } = castInAmity(caster, number, { roll }, over)
  const check = { die, bonus: steadinessOf(wand), over }
  if (backfired) {
    const facts: Facts = { check, backfire: { cause: 'die', damage: backfired.damage } }
    return { sheet, dice: [], facts }
  }
  const released = release({ ...caster, sheet }, number, spell, roll)
  return { ...released, facts: { check, ...released.facts } }
}

/** Words spoken to a wand. Wrong ones are a backfire, as in a fight, and no error. */
export const outside = outsideMagic({
  wish: fields({
    words: line(MAX_WORDS_LENGTH),
    wand: wholeNumber(1, MAX_CARRIED).default(1).describe('Its number on the sheet, from 1.'),
  }),

  declare(caster: Party<Sheet>, { words, wand: number }) {
    const wand = readyWand(caster, number)
    const reading = readOn(wand, words)
    if (reading === 'memorium') refuse('Memorium recalls only a spell cast in the same fight.')
    const spell = { words, number, wand: seen(wand) }
    if (typeof reading !== 'object') {
      const advice = `By the book it backfires: ${BACKFIRE_CAUSES[reading]}.`
      return { spell, rulings: [BY_THE_BOOK], advice }
    }
    const rulings = [...(reading.lead ? Object.keys(DIFFICULTIES) : [BY_THE_BOOK]), BACKFIRE]
    return { spell, rulings, advice: tellUses(reading, wand) }
  },

  cast(caster, { words, number, wand: declared }, ruling, { roll }) {
    const before = caster.sheet.wands[number - 1]
    if (!before || called(seen(before)) !== called(declared)) {
      refuse(`${caster.name}’s wands have changed since the words were spoken.`)
    }
    readyWand(caster, number)
    const { sheet, dice, facts } = speak(caster, number, words, ruling, roll)
    const hidden = hiddenProperties(wandOf({ ...caster, sheet }, number))
    const found = hiddenProperties(before).filter((each) => !hidden.includes(each))
    return {
      sheet,
      faces: [...facesOf(30, facts.check ? [facts.check.die] : []), ...facesOf(6, dice)],
      facts: { ...facts, found, unconscious: hpLeft(sheet) === 0 },
      healing: facts.healing,
    }
  },

  heal(patient, points, { inTown }) {
    const sheet = healed(patient, points, inTown)
    return { sheet, gain: hpLeft(sheet) - hpLeft(patient) }
  },

  tellSpell: ({ words, wand }) => `says “${heard(words)}”, holding ${called(wand)}`,

  tell: ({ check, backfire, damage, shared, healing, found, thirst, unconscious }, name) =>
    paragraph(
      check
        ? `The casting die shows ${check.die}${check.bonus ? ` ${signed(check.bonus)}` : ''}, and must be over ${check.over}.`
        : null,
      backfire
        ? `It backfires${check ? '' : `, since ${BACKFIRE_CAUSES[backfire.cause]}`}, and ${name} takes ${backfire.damage} damage.`
        : 'The spell works.',
      damage !== undefined &&
        `If it is meant to hurt, it deals ${damage} damage${shared ? ', divided evenly among all that it strikes' : ''}.`,
      healing !== undefined && `It heals up to ${healing} HP.`,
      ...found.map((each) => `The wand proves ${each}: it ${PROPERTY_TEXT[each].text}.`),
      tellThirst(thirst),
      unconscious && `${name} falls unconscious.`,
    ),
})
