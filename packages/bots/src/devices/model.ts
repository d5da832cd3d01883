import {
  CHAMPIONS,
  type Duel,
  type Figure,
  hpLeft,
  type KitCalling,
  type Move,
  PLAIN_DEVICE,
  type Sheet,
  USUAL,
  usesLeft,
} from '@wandplay/rules/devices'
import { inSeat } from '@wandplay/rules/skirmish'
import { type Model, SHARE_IF } from '../search/model.ts'
import type { DevicesView } from './npc.ts'

/** The damage that a round can be counted on to deal with no spell to spare. */
const LESSER_STROKE = 10

/** A stranger is taken to have the usual spells of their calling, less those seen cast. */
function sheetOf(
  { vitals, condition, surprised, unseen, greatStroke }: Figure,
  cast: readonly unknown[],
): Sheet {
  const calling = vitals?.calling ?? 'monster'
  const usual = (greatStroke && CHAMPIONS[calling as KitCalling]) || USUAL[calling]
  const spells = usual.spells.map((spell) => ({
    ...spell,
    spent: Math.min(spell.uses, cast.filter((name) => name === spell.name).length),
  }))
  const sheet = { ...usual, spells, surprised, hidden: unseen }
  if (!vitals) return { ...sheet, wounds: Math.round(usual.hp * (1 - SHARE_IF[condition])) }
  const { hp, full, caster, devices, ...shown } = vitals
  return {
    ...sheet,
    ...shown,
    hp: full,
    wounds: full - hp,
    spells: caster ? spells : [],
    devices: devices.map((device) => ({ ...PLAIN_DEVICE, ...device })),
  }
}

export const devicesModel: Model<Duel, Move> = {
  discipline: 'devices',
  playouts: 1200,
  horizon: 1,

  guess({ scene, seat, secret, round, rounds }: DevicesView) {
    const turns = rounds.flatMap(({ events }) => events.filter((event) => event.type === 'turn'))
    const duelists = scene.duelists.map((figure, other) => {
      const { vitals, condition, holds, surprised, unseen, afflictions, greatStroke, ...bearing } =
        figure
      const cast = turns.filter((turn) => turn.seat === other).map(({ move }) => move?.spell)
      const lasting = afflictions.map(({ kind, rounds }) => [
        kind,
        { rounds: rounds ?? 2, secret: rounds === null },
      ])
      return {
        ...bearing,
        ...(greatStroke && { champion: true as const }),
        name: null,
        veiled: !vitals,
        sheet: other === seat && secret ? secret.sheet : sheetOf(figure, cast),
        afflictions: Object.fromEntries(lasting),
      }
    })
    return { rules: scene.rules, round: round - 1, duelists, result: null }
  },

  standing({ duelists }, seat) {
    const { out, sheet, afflictions, tower } = inSeat(duelists, seat)
    if (out) return 0
    const hp = hpLeft(sheet)
    let reserve = 0
    for (const spell of sheet.spells) {
      const mean = (spell.dice * (spell.sides + 1)) / 2
      reserve += usesLeft(spell) * Math.max(0, mean - LESSER_STROKE)
    }
    const { spellchecked, bound, stunned } = afflictions
    const hindered = 0.04 * (spellchecked?.rounds ?? 0) + 0.1 * ((stunned ?? bound)?.rounds ?? 0)
    // Spells in hand are worth little to one who will not live to cast them.
    const strength = hp + Math.min(0.6 * hp, 0.65 * reserve)
    return (strength / 100) * (tower === null ? 1 : 1.15) * Math.max(0.3, 1 - hindered)
  },
}
