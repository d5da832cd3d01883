import type { Campaign, Dial } from '../campaign.ts'
import { asSeat, bySeat, type Duel, type Duelist } from './duel.ts'
import { isStunned, resultAfterExchange } from './endings.ts'
import { outside } from './outside.ts'
import { type Sheet, sheetSchema } from './setup.ts'
import { MAX_HP, MAX_WAND, PRESTIGE_TO_WIN } from './sheet.ts'

const DIALS = {
  damage: { label: 'Damage taken', min: 0, max: MAX_HP },
  hp: { label: 'Maximum HP', min: 1, max: MAX_HP },
  prestige: { label: 'Prestige', min: -999, max: PRESTIGE_TO_WIN },
  wand: { label: 'Wand plus', min: 0, max: MAX_WAND },
  initiative: { label: 'Initiative modifier', min: -9, max: 9 },
} satisfies Partial<Record<keyof Duelist, Omit<Dial, 'key' | 'value'>>>

const DIAL_KEYS = Object.keys(DIALS) as (keyof typeof DIALS)[]

export const campaign: Campaign<Sheet, Duel> = {
  formal: true,
  sheet: sheetSchema,
  readyMade: {
    Student: { hp: 12, wand: 0 },
    Duelist: { hp: 30, wand: 0 },
    Magister: { hp: 40, wand: 2 },
  },
  capped: (sheet) => ((sheet.damage ?? 0) > sheet.hp ? { ...sheet, damage: sheet.hp } : sheet),
  shown: (sheet) => sheet,
  summary: ({ hp, damage = 0, wand }) => [`${hp - damage} of ${hp} HP`, `wand +${wand}`],
  unfit: ({ hp, damage = 0 }) =>
    isStunned({ hp, damage }) ? 'stunned, and in need of rest' : null,

  sheetAfter({ duelists }, seat) {
    const { hp, wand, damage } = duelists[asSeat(seat)]
    return { hp, wand, damage: Math.min(damage, hp) }
  },

  // House: a duel's damage is not lethal, and is gone in an hour.
  passTime: (sheet, { hours }) => (hours >= 1 && sheet.damage ? { ...sheet, damage: 0 } : sheet),
  interludes: {},
  outside,

  dials: ({ duelists }, seat) =>
    DIAL_KEYS.map((key) => ({ key, ...DIALS[key], value: duelists[asSeat(seat)][key] })),

  turnDial(duel, seat, key, value) {
    const duelists = bySeat((each) => ({
      ...duel.duelists[each],
      ...(each === seat && { [key]: value }),
    }))
    return { ...duel, duelists, result: resultAfterExchange(duel.rules, duelists) }
  },
}
