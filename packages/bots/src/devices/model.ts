import {
  type Duel,
  type Figure,
  hpLeft,
  type Move,
  PLAIN_DEVICE,
  type Sheet,
  USUAL,
  usesLeft,
} from '@wandplay/rules/devices'
import { inSeat } from '@wandplay/rules/skirmish'
import { type Model, SHARE_IF } from '../search/model.ts'
import type { DevicesView } from './npc.ts'

/** A stranger is taken to have the usual spells of their calling, less those seen cast. */
function sheetOf(
  { vitals, condition, surprised, unseen }: Figure,
  cast: readonly unknown[],
): Sheet {
  const usual = USUAL[vitals?.calling ?? 'monster']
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
  playouts: 600,
  horizon: 2,

  guess({ scene, seat, secret, round, rounds }: DevicesView) {
    const turns = rounds.flatMap(({ events }) => events.filter((event) => event.type === 'turn'))
    const duelists = scene.duelists.map((figure, other) => {
      const { vitals, condition, holds, surprised, unseen, afflictions, ...bearing } = figure
      const cast = turns.filter((turn) => turn.seat === other).map(({ move }) => move?.spell)
      const lasting = afflictions.map(({ kind, rounds }) => [
        kind,
        { rounds: rounds ?? 2, secret: rounds === null },
      ])
      return {
        ...bearing,
        name: null,
        veiled: !vitals,
        sheet: other === seat && secret ? secret.sheet : sheetOf(figure, cast),
        afflictions: Object.fromEntries(lasting),
      }
    })
    return { rules: scene.rules, round: round - 1, duelists, result: null }
  },

  standing({ duelists }, seat) {
    const { out, sheet, afflictions } = inSeat(duelists, seat)
    if (out) return 0
    const dice = sheet.spells.reduce((sum, spell) => sum + usesLeft(spell) * spell.dice, 0)
    const hindered = Math.min(0.3, 0.05 * (afflictions.spellchecked?.rounds ?? 0))
    return (hpLeft(sheet) / 56) * (0.8 + Math.min(0.25, dice / 100)) * (1 - hindered)
  },
}
