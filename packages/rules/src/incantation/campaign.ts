import type { Campaign } from '../campaign.ts'
import { capitalised } from '../capitalised.ts'
import { dialsFrom, type Knob, knob, toggle } from '../skirmish/knobs.ts'
import { countFallen, type Duel, type Duelist, duelistAt } from './duel.ts'
import { INTERLUDES } from './interludes.ts'
import { outside } from './outside.ts'
import { RACK } from './rack.ts'
import { sheetSchema } from './setup.ts'
import { healed, hpLeft, MAX_HP, MAX_MAGIC, type Sheet } from './sheet.ts'
import { chargesLeft, describeShares, MAX_LEVEL, shownWand, type Wand, wandName } from './wand.ts'

/** Rest this long heals all of a character's HP, and less rest its share (house). */
const FULL_REST_HOURS = 8

const READY_MADE = {
  Elementalist: { wands: [RACK.steam, RACK.storm] },
  Inquisitor: { wands: [RACK.ordeal, RACK.snare], immunities: ['blaspheme'] },
  'Barrow witch': { wands: [RACK.barrow, RACK.yoke], immunities: ['blood'] },
  Skeleton: {
    kind: 'skeleton',
    level: 1,
    hp: 14,
    immunities: ['blood'],
    wands: [{ level: 2, shares: { earth: 100 } }],
  },
  Zombie: {
    kind: 'zombie',
    level: 2,
    hp: 28,
    immunities: ['demand'],
    wands: [{ level: 2, shares: { blood: 70, web: 30 } }],
  },
  'Water elemental': {
    kind: 'water elemental',
    humanoid: false,
    hp: 60,
    immunities: ['water'],
    wands: [{ level: 4, shares: { water: 100 } }],
  },
}

function describeWand(wand: Wand, index: number) {
  const { level, potency, charges, unique } = wand
  const facts = [
    `level ${level}`,
    describeShares(wand),
    ...(potency === 1 ? [] : [`potency ${potency}`]),
    ...(charges === undefined ? [] : [`${chargesLeft(wand)} of ${charges} charges`]),
    ...(unique?.properties.map(({ property, revealed }) =>
      revealed ? property : `secretly ${property}`,
    ) ?? []),
  ]
  return `${index + 1}. ${wandName(wand)} (${facts.join(', ')})`
}

const shown = (sheet: Sheet): Sheet => ({ ...sheet, wands: sheet.wands.map(shownWand) })

const recharged = ({ spent, ...wand }: Wand): Wand => wand

function knobsOf(duelist: Duelist): Knob<Partial<Duelist>>[] {
  const { hp, maxHp, sacrifice, combatMagic, doomed, wands, held } = duelist

  const ofWands = held.flatMap((index) => {
    const wand = wands[index]
    if (!wand) return []
    const { level, charges } = wand
    const name = `${index + 1}. ${wandName(wand)}`
    const set = (change: Partial<Wand>) => ({ wands: wands.with(index, { ...wand, ...change }) })
    const levelled = knob(`level${index}`, `${name}: level`, level, [1, MAX_LEVEL], (level) =>
      set({ level }),
    )
    if (charges === undefined) return [levelled]
    const left = chargesLeft(wand) ?? 0
    const charged = knob(`charges${index}`, `${name}: charges`, left, [0, charges], (left) =>
      set({ spent: charges - left }),
    )
    return [levelled, charged]
  })

  return [
    knob('hp', 'HP', hp, [0, maxHp - sacrifice], (hp) => ({ hp })),
    knob('maxHp', 'Max HP', maxHp, [sacrifice + 1, MAX_HP], (maxHp) => ({
      maxHp,
      hp: Math.min(hp, maxHp - sacrifice),
    })),
    knob('combatMagic', 'Combat magic', combatMagic, [0, MAX_MAGIC], (to) => ({ combatMagic: to })),
    toggle('backfire', 'Next incantation backfires', doomed, (doomed) => ({ doomed })),
    ...ofWands.map((each) => ({ ...each, secret: true as const })),
  ]
}

export const campaign: Campaign<Sheet, Duel> = {
  sheet: sheetSchema,
  readyMade: Object.fromEntries(
    Object.entries(READY_MADE).map(([title, sheet]) => [title, sheetSchema.parse(sheet)]),
  ),
  shown,

  capped(sheet) {
    const sacrifice = Math.min(sheet.sacrifice, sheet.hp)
    return { ...sheet, sacrifice, damage: Math.min(sheet.damage, sheet.hp - sacrifice) }
  },

  belongings: ({ wands }) => wands.map(describeWand),

  summary: (sheet, whole) => [
    `Level ${sheet.level} ${sheet.kind}`,
    `${hpLeft(sheet)} of ${sheet.hp} HP`,
    ...(sheet.sacrifice ? [`${sheet.sacrifice} HP given to the forge`] : []),
    ...sheet.immunities.map((immunity) => `Immune to ${capitalised(immunity)}`),
    ...(whole ? sheet : shown(sheet)).wands.map(describeWand),
  ],

  unfit: (sheet) => (hpLeft(sheet) > 0 ? null : 'has no HP left, and needs rest or healing'),

  sheetAfter(duel, seat) {
    const duelist = duelistAt(duel, seat)
    const { level, maxHp, sacrifice, combatMagic, amityMagic, kind, humanoid, hands } = duelist
    const wands = duelist.wands.map((wand, index) => {
      const { charges, spent, ...unlimited } = wand
      return duelist.rationed.includes(index) ? unlimited : wand
    })
    return {
      ...{ level, hp: maxHp, damage: maxHp - sacrifice - duelist.hp, sacrifice },
      ...{ combatMagic, amityMagic, kind, humanoid, hands },
      immunities: duelist.immunities,
      wands,
    }
  },

  passTime(sheet, { hours, resting, inTown, rested = 0 }) {
    const healedIn = (span: number) => Math.ceil((sheet.hp * span) / FULL_REST_HOURS)
    const points = resting ? healedIn(rested + hours) - healedIn(rested) : 0
    const wands = inTown ? sheet.wands.map(recharged) : sheet.wands
    return { ...healed(sheet, points, inTown), wands }
  },

  interludes: INTERLUDES,
  outside,

  ...dialsFrom(knobsOf, (duel: Duel, seat, turned) => {
    if (turned.out === 'defeat' && turned.hp > 0) turned.out = null
    return countFallen({ ...duel, duelists: duel.duelists.with(seat, turned) })
  }),
}
