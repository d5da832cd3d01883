import { counted } from '../counted.ts'
import { type Dice, sumOf } from '../dice.ts'
import { type Party, paragraph, refuse } from '../interlude.ts'
import { facesOf, needIntent, outsideMagic } from '../outside.ts'
import { fields, line, named, wholeNumber } from '../schema.ts'
import { spellFault, spellNamed } from './declaring.ts'
import { bestOf, type Device, deviceTitle, isWand, works } from './device.ts'
import { afterCasting, hpLeft, MAX_DEVICES, type Sheet, wounded } from './sheet.ts'
import {
  ASPECTS,
  type Aspect,
  type Casting,
  castingOf,
  damageOf,
  levelFault,
  raised,
  SPELLCHECK_DIE,
  spellcheckRounds,
} from './spells.ts'

/** What a d20 and the device's plus must reach, for a feat that the articles do not cover (house). */
const FEATS: Record<string, number> = { 'Easy (10)': 10, 'Hard (15)': 15, 'Heroic (20)': 20 }

type Use =
  { spell: string; enhance?: Aspect | undefined } | { device: Pick<Device, 'kind' | 'plus'> }

function needLife({ sheet, name }: Party<Sheet>) {
  if (hpLeft(sheet) === 0) refuse(`${name} is dead.`)
}

function readySpell({ sheet, name }: Party<Sheet>, title: string, enhance: Aspect | undefined) {
  const spell = spellNamed(sheet, title) ?? refuse(`${name} has no such spell.`)
  const fault = spellFault(sheet, spell, enhance)
  return fault ? refuse(`${name} cannot cast that: ${fault}.`) : spell
}

function needDevice({ sheet, name }: Party<Sheet>, device: Pick<Device, 'kind' | 'plus'>) {
  if (sheet.devices.some((each) => works(each) && deviceTitle(each) === deviceTitle(device))) return
  refuse(`The ${deviceTitle(device)} does not answer to ${name}.`)
}

/** Throws a spell's own dice. Any save is left to the game master, who knows its target. */
function release(casting: Casting, level: number, roll: Dice) {
  const { effect, range, area, save, penalty, gains } = casting
  const reach = { effect, range, area, save, penalty }
  if (effect === 'hold') {
    return { faces: [], told: { ...reach, amount: raised(casting.duration, gains.duration) } }
  }
  if (effect === 'spellcheck') {
    const die = roll(SPELLCHECK_DIE)
    const amount = raised(spellcheckRounds(die, level), gains.duration)
    return { faces: facesOf(SPELLCHECK_DIE, [die]), told: { ...reach, amount } }
  }
  const dice = Array.from({ length: casting.dice }, () => roll(casting.sides))
  const amount = effect === 'heal' ? sumOf(dice) : damageOf(casting, sumOf(dice))
  return { faces: facesOf(casting.sides, dice), told: { ...reach, amount } }
}

function tellRelease({
  effect,
  range,
  area,
  save,
  penalty,
  amount,
}: ReturnType<typeof release>['told']) {
  const does = {
    damage: `deals ${amount} damage`,
    heal: `heals up to ${amount} HP`,
    hold: `holds for ${counted(amount, 'round', 'rounds')}`,
    spellcheck: `checks spells for ${counted(amount, 'round', 'rounds')}, and uses up a padlock`,
  }[effect]
  return paragraph(
    `It ${does}${range ? `, within ${range} feet` : ''}${area ? ` and ${area} feet across` : ''}.`,
    save !== 'none' &&
      `A save${penalty ? ` at −${penalty}` : ''} ${save === 'half' ? 'halves' : 'negates'} it.`,
  )
}

interface Facts {
  released?: ReturnType<typeof release>['told']
  feat?: { score: number; needs: number }
}

/** A spell from the sheet, which a wand may enhance, or some other use of a device. */
export const outside = outsideMagic({
  wish: fields({
    spell: line(60).optional(),
    enhance: named('an aspect', ASPECTS).optional(),
    device: wholeNumber(1, MAX_DEVICES).optional().describe('Its number on the sheet, from 1.'),
  })
    .refine(({ spell, device }) => !spell !== !device, 'give either "spell" or "device"')
    .refine(({ spell, enhance }) => spell || !enhance, 'only a spell is enhanced'),

  declare(caster: Party<Sheet>, { spell: title, enhance, device: number = 1 }, intent) {
    needLife(caster)
    const { sheet, name } = caster
    if (title) {
      const spell = readySpell(caster, title, enhance)
      const fault = levelFault(spell, sheet.level)
      const advice = fault
        ? `By the book they cannot: ${fault}.`
        : 'It spends one use of the spell.'
      return { spell: { spell: spell.name, enhance } as Use, rulings: ['Allow'], advice }
    }
    needIntent(intent)
    const { kind, plus } =
      sheet.devices[number - 1] ?? refuse(`${name} has no device number ${number}.`)
    needDevice(caster, { kind, plus })
    const advice = `How hard is it? A roll is d20 + ${plus}.`
    return {
      spell: { device: { kind, plus } },
      rulings: ['It works', ...Object.keys(FEATS)],
      advice,
    }
  },

  cast(caster, use, ruling, { roll }) {
    needLife(caster)
    const { sheet } = caster
    const facts: Facts = {}
    if ('device' in use) {
      needDevice(caster, use.device)
      const needs = FEATS[ruling]
      const dice = needs ? [roll(20)] : []
      if (needs) facts.feat = { score: sumOf(dice) + use.device.plus, needs }
      return { sheet, faces: facesOf(20, dice), facts }
    }
    const spell = readySpell(caster, use.spell, use.enhance)
    const casting = castingOf(spell, use.enhance, bestOf(sheet.devices, isWand))
    const { faces, told } = release(casting, sheet.level, roll)
    facts.released = told
    const healing = told.effect === 'heal' ? told.amount : undefined
    return { sheet: afterCasting(sheet, spell), faces, facts, healing }
  },

  heal(patient, points) {
    const sheet = hpLeft(patient) > 0 ? wounded(patient, -points) : patient
    return { sheet, gain: hpLeft(sheet) - hpLeft(patient) }
  },

  tellSpell: (use) =>
    'device' in use
      ? `uses the ${deviceTitle(use.device)}`
      : `casts ${use.spell}${use.enhance ? `, with the wand lent to its ${use.enhance}` : ''}`,

  tell({ released, feat }, name) {
    if (released) return tellRelease(released)
    if (!feat) return 'It works.'
    const { score, needs } = feat
    return `${name} needs ${needs} and scores ${score}. It ${score >= needs ? 'works' : 'fails'}.`
  },
})
