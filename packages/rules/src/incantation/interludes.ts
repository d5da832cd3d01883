import { capitalised } from '../capitalised.ts'
import {
  accepted,
  belonging,
  type Circumstances,
  type Interlude,
  interlude,
  type Party,
  paragraph,
  refuse,
} from '../interlude.ts'
import { fields, flag } from '../schema.ts'
import {
  called,
  castInAmity,
  harmed,
  releaseInAmity,
  replacing,
  seen,
  tellThirst,
  wandOf,
} from './amity.ts'
import { blend, craft, destroy, drop, identify, trade } from './forge/index.ts'
import { healed, hpLeft, type Sheet } from './sheet.ts'
import { PROPERTY_TEXT } from './unique.ts'
import { describeShares, MAX_CARRIED, shareOf, type Wand, wandName, withRevealed } from './wand.ts'
import { affinitySchema, levelSchema, sharesSchema, wandSchema } from './wand-schema.ts'
import type { Spell } from './words.ts'

// People count their wands from 1, as the sheet's summary lists them.
const numbered = (title: string, usual = 1) => belonging(title, MAX_CARRIED, usual)

function gaining({ sheet, name }: Party<Sheet>, wand: Wand): Sheet {
  if (sheet.wands.length >= MAX_CARRIED) refuse(`${name} already carries ${MAX_CARRIED} wands.`)
  return { ...sheet, wands: [...sheet.wands, wand] }
}

const needForge = ({ inTown }: Circumstances) => inTown || refuse('A forge is found only in town.')

const tellBackfire = ({ damage, die }: { damage: number; die: number }, name: string) =>
  `${name}’s spell backfires for ${damage} damage (d30: ${die}).`

/** Sanguinus Diminius. */
const CURE: Spell = { lead: 'blood', second: null, aimed: true }

function castHealing(healer: Party<Sheet>, number: number, scene: Circumstances) {
  if (!shareOf(wandOf(healer, number), 'blood')) refuse('That wand has no Blood.')
  const { sheet, backfired } = castInAmity(healer, number, scene)
  if (backfired) return { sheet, force: 0, thirst: undefined, backfired }
  return { ...releaseInAmity({ ...healer, sheet }, number, CURE, scene.roll), backfired }
}

export const INTERLUDES: Record<string, Interlude<Sheet>> = {
  craft: interlude(
    'Craft a wand',
    ['Crafter'],
    fields({
      level: levelSchema.meta({ title: 'Level' }),
      shares: sharesSchema.meta({ title: 'Shares, in percent' }),
    }),
    ([crafter], design, scene) => {
      needForge(scene)
      const { level, hp, sacrifice } = crafter.sheet
      const { wand, cost } = accepted(
        craft({ level, maxHp: hp, hp: hpLeft(crafter.sheet) }, design),
      )
      return {
        sheets: [{ ...gaining(crafter, wand), sacrifice: sacrifice + cost }],
        facts: { wand: seen(wand), cost },
      }
    },
    ({ wand, cost }, name) => `${name} gives ${cost} HP to craft ${called(wand)}.`,
  ),

  blend: interlude(
    'Blend two wands',
    ['Owner'],
    fields({
      first: numbered('First wand'),
      second: numbered('Second wand', 2),
      shares: sharesSchema.optional().meta({ title: 'Shares, if not the mean of the two' }),
    }),
    ([owner], { first, second, shares }, scene) => {
      needForge(scene)
      if (first === second) refuse('A wand cannot be blended with itself.')
      const pair = [wandOf(owner, first), wandOf(owner, second)] as const
      const { wand, die, luck } = accepted(blend(...pair, scene.roll, shares))
      return {
        sheets: [replacing(replacing(owner.sheet, first, wand), second, null)],
        facts: { wand: seen(wand), shares: wand.shares, die, luck },
      }
    },
    ({ wand, shares, die, luck }, name) =>
      paragraph(
        `${name} blends ${called(wand)}, of ${describeShares({ shares })} (d30: ${die}).`,
        luck !== 'plain' && `Its potency is ${luck}.`,
      ),
  ),

  trade: interlude(
    'Trade a wand',
    ['Giver', 'Recipient'],
    fields({ wand: numbered('The giver’s wand') }),
    ([giver, recipient], { wand: number }, { inTown, roll }) => {
      const recipientHp = hpLeft(recipient.sheet)
      if (recipientHp === 0) refuse(`${recipient.name} is unconscious.`)
      const { wand, parted, clung, die, damage } = trade(wandOf(giver, number), {
        inTown,
        recipientHp,
        roll,
      })
      const kept = replacing(giver.sheet, number, parted ? null : wand)
      const got = parted ? gaining(recipient, wand) : recipient.sheet
      return {
        sheets: [harmed(kept, damage), harmed(got, damage)],
        facts: { wand: seen(wand), die, damage, parted, clung },
      }
    },
    ({ wand, die, damage, parted, clung }, giver, recipient) => {
      const failure = clung ? 'It is possessive' : `${recipient} is knocked out`
      return paragraph(
        `${giver} offers ${recipient} ${called(wand)}${die ? ` (d30: ${die})` : ''}.`,
        damage > 0 && `It goes off, and each takes ${damage} damage.`,
        parted ? `${recipient} has it now.` : `${failure}, so it stays with ${giver}.`,
      )
    },
  ),

  destroy: interlude(
    'Destroy a wand',
    ['Owner'],
    fields({
      wand: numbered('Wand'),
      element: affinitySchema.meta({ title: 'Element' }),
      level: levelSchema.meta({ title: 'How much (a bucket is 1, a lake 10)' }),
    }),
    ([owner], { wand: number, ...source }) => {
      const wand = wandOf(owner, number)
      const { remains } = accepted(destroy(wand, source))
      return {
        sheets: [replacing(owner.sheet, number, remains)],
        facts: { wand: seen(wand), element: source.element, left: remains && wandName(remains) },
      }
    },
    ({ wand, element, left }, name) =>
      paragraph(
        `${name} destroys ${called(wand)} with ${capitalised(element)}.`,
        left && `An ordinary ${left} is left.`,
      ),
  ),

  drop: interlude(
    'Drop a wand',
    ['Owner'],
    fields({ wand: numbered('Wand'), hidden: flag.default(false).meta({ title: 'Hide it' }) }),
    ([owner], { wand: number, hidden }) => {
      const { wand, parted } = drop(wandOf(owner, number))
      return {
        sheets: [replacing(owner.sheet, number, parted ? null : wand)],
        facts: { wand: seen(wand), parted, hidden: parted && hidden },
      }
    },
    ({ wand, parted, hidden }, name) => {
      if (!parted) return `${name} cannot let go of ${called(wand)}, which is possessive.`
      if (hidden) return `${name} hides ${called(wand)}.`
      return `${name} drops ${called(wand)}, which can be traced.`
    },
  ),

  find: interlude(
    'Hand out a wand',
    ['Finder'],
    fields({ wand: wandSchema.meta({ title: 'Wand' }) }),
    ([finder], { wand }) => ({
      sheets: [gaining(finder, wand)],
      facts: { wand: seen(wand) },
    }),
    ({ wand }, name) => `${name} comes by ${called(wand)}.`,
  ),

  identify: interlude(
    'Identify a wand by Revelation',
    ['Caster'],
    fields({ lens: numbered('The wand of Revelation'), wand: numbered('The wand to identify', 2) }),
    ([caster], { lens, wand: number }, scene) => {
      if (lens === number) refuse('A wand cannot reveal itself.')
      const found = identify(wandOf(caster, number), wandOf(caster, lens))
      if (!shareOf(wandOf(caster, lens), 'revelation')) refuse('That wand has no Revelation.')
      const { sheet, backfired } = castInAmity(caster, lens, scene)
      const wand = withRevealed(wandOf({ ...caster, sheet }, number), found)
      const facts = backfired ? { backfired } : { wand: seen(wand), found }
      return { sheets: [backfired ? sheet : replacing(sheet, number, wand)], facts }
    },
    ({ backfired, wand, found }, name) => {
      if (backfired) return tellBackfire(backfired, name)
      const news = found.map((each) => `It is ${each}: it ${PROPERTY_TEXT[each].text}.`)
      return `${name} studies ${called(wand)}. ${news.join(' ') || 'Nothing new shows.'}`
    },
  ),

  heal: interlude(
    'Heal another with a wand of Blood',
    ['Healer', 'Patient'],
    fields({ wand: numbered('The healer’s wand') }),
    ([healer, patient], { wand }, scene) => {
      const { sheet, force, thirst, backfired } = castHealing(healer, wand, scene)
      const mended = backfired ? patient.sheet : healed(patient.sheet, force, scene.inTown)
      const gain = hpLeft(mended) - hpLeft(patient.sheet)
      return { sheets: [sheet, mended], facts: { backfired, gain, thirst } }
    },
    ({ backfired, gain, thirst }, healer, patient) =>
      backfired
        ? tellBackfire(backfired, healer)
        : paragraph(`${healer} heals ${patient} by ${gain} HP.`, tellThirst(thirst)),
  ),

  mend: interlude(
    'Heal oneself with a wand of Blood',
    ['Healer'],
    fields({ wand: numbered('Wand') }),
    ([healer], { wand }, scene) => {
      const { sheet, force, thirst, backfired } = castHealing(healer, wand, scene)
      const mended = healed(sheet, force, scene.inTown)
      const gain = hpLeft(mended) - hpLeft(sheet)
      return { sheets: [mended], facts: { backfired, gain, thirst } }
    },
    ({ backfired, gain, thirst }, name) =>
      backfired
        ? tellBackfire(backfired, name)
        : paragraph(`${name} heals ${gain} HP.`, tellThirst(thirst)),
  ),
}
