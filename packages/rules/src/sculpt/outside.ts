import { counted } from '../counted.ts'
import type { Dice } from '../dice.ts'
import { type Party, paragraph, refuse } from '../interlude.ts'
import { facesOf, needIntent, outsideMagic } from '../outside.ts'
import { fields, named, refusing, wholeNumber } from '../schema.ts'
import { diceFault, tomeFault } from './declaring.ts'
import { attributeOf, highDice, mishapOf, readSpell } from './magic-dice.ts'
import { diceOf, spellTitle } from './moves.ts'
import { tagList, tagsFault } from './setup.ts'
import {
  ATTRIBUTES,
  type Attribute,
  fateOf,
  freeSlots,
  MAX_ATTRIBUTE,
  MAX_MAGIC_DICE,
  passes,
  SCORE_TITLES,
  type Sheet,
  tire,
  wound,
} from './sheet.ts'
import type { Tag } from './tags.ts'
import { saveOption } from './trick.ts'

interface Spell {
  action: 'cast' | 'trick'
  dice: number
  tags: Tag[]
}

function needMeans({ sheet, name }: Party<Sheet>, { dice, tags }: Spell) {
  const fate = fateOf(sheet)
  if (fate) refuse(`${name} is ${fate}.`)
  const fault = diceFault(sheet, dice) ?? tomeFault(sheet, tags)
  if (fault) refuse(`${name} cannot cast that: ${fault}.`)
}

/** Whoever resists has no sheet here, so the save says what score it would take. */
function saveOn(attribute: Attribute, difficulty: number, roll: Dice) {
  const die = roll(20)
  const scores = Array.from({ length: MAX_ATTRIBUTE }, (_, below) => below + 1)
  const least = scores.find((score) => passes(die, score, difficulty)) ?? null
  return { attribute, difficulty, die, least }
}

function tellSave({ attribute, difficulty, die, least }: ReturnType<typeof saveOn>) {
  const score = SCORE_TITLES[attribute]
  const save = `The ${score} save${difficulty ? ` must be above ${difficulty}, and` : ''} is ${die}`
  return `${save}: ${least ? `it takes ${least} ${score} to resist` : 'nobody resists with that'}.`
}

function tellBolt({
  damage,
  bypass,
  targets,
  attribute,
}: ReturnType<typeof readSpell> & { attribute: Attribute }) {
  const struck = targets > 1 ? `up to ${targets} targets` : 'what it strikes'
  const through = bypass ? `, through ${bypass} Armor` : ''
  const past = attribute === 'str' ? '' : `, and past HP to ${SCORE_TITLES[attribute]}`
  return `It deals ${damage} damage to ${struck}${through}${past}.`
}

/** A trick or a sculpted spell always goes off. Its dice say what it costs. */
export const outside = outsideMagic({
  wish: fields({
    action: named('an action', ['trick', 'cast']).default('trick'),
    dice: wholeNumber(1, MAX_MAGIC_DICE).optional(),
    tags: tagList.default([]),
  }).superRefine(
    refusing(({ action, dice, tags }) =>
      action === 'trick' && tags.length > 0 ? 'a trick takes no tags' : tagsFault(tags, dice),
    ),
  ),

  declare(caster: Party<Sheet>, wish, intent) {
    const spell: Spell = { ...wish, dice: diceOf(wish) }
    needMeans(caster, spell)
    if (spell.action === 'cast') {
      return { spell, rulings: ['Allow'], advice: 'The dice give its damage, and what it costs.' }
    }
    needIntent(intent)
    const rulings = ['No save', ...ATTRIBUTES.map(saveOption)]
    return { spell, rulings, advice: 'Does anyone resist? Each 4 to 6 makes their save harder.' }
  },

  cast(caster, spell, ruling, { roll }) {
    needMeans(caster, spell)
    const { action, tags } = spell
    const dice = Array.from({ length: spell.dice }, () => roll(6))
    const [fatigue, mishap] = [highDice(dice), mishapOf(dice)]
    const attribute = ATTRIBUTES.find((each) => saveOption(each) === ruling)
    const save = attribute ? saveOn(attribute, highDice(dice), roll) : null
    const bolt =
      action === 'cast' ? { ...readSpell(tags, dice), attribute: attributeOf(tags) } : null
    const { sheet, past } = wound(tire(caster.sheet, fatigue), mishap, 'wil')
    const after = { packFull: freeSlots(sheet) === 0, fate: fateOf(sheet) }
    return {
      sheet,
      faces: [...facesOf(6, dice), ...facesOf(20, save ? [save.die] : [])],
      facts: { bolt, save, fatigue, mishap, past, ...after },
    }
  },

  tellSpell: ({ action, dice, tags }) =>
    `sculpts ${action === 'trick' ? 'a trick' : spellTitle(tags)} with ${counted(dice, 'Magic Die', 'Magic Dice')}`,

  tell: ({ bolt, save, fatigue, mishap, past, packFull, fate }, name) =>
    paragraph(
      bolt ? tellBolt(bolt) : save ? tellSave(save) : 'The trick works.',
      fatigue > 0 &&
        `${name} gains ${fatigue} Fatigue${packFull ? ', and a full pack means 0 HP' : ''}.`,
      mishap > 0 &&
        `The dice match: a mishap deals ${name} ${mishap} damage${past ? `, ${past} of it to WIL` : ''}.`,
      fate && `${name} is ${fate}.`,
    ),
})
