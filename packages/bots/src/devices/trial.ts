import { type Duel, devices, type Move, USUAL } from '@wandplay/rules/devices'
import { inSeat } from '@wandplay/rules/skirmish'
import type { Trial } from '../balance/trial.ts'
import { AT_RANDOM, type Strategy } from '../bot.ts'
import { devicesModel } from './model.ts'
import { type DevicesView, warden } from './npc.ts'

/** Repeats a move. When it cannot, it attacks, closing in if it must. */
const repeating = (isFavourite: (move: Move) => boolean): Strategy => ({
  choose: ({ choices }: DevicesView) =>
    choices.find(isFavourite) ??
    choices.find(({ action }) => action === 'attack' || action === 'advance') ??
    choices[0],
})

export const devicesTrial: Trial = {
  discipline: devices,
  model: devicesModel,
  thoughtful: warden,
  attacks: ({ action, spell }: Move) => action === 'attack' || (spell ?? 'Mend') !== 'Mend',
  brought: ({ duelists }: Duel, seat) => [inSeat(duelists, seat).sheet.calling],
  simple: {
    ...Object.fromEntries(
      USUAL['magic-user'].spells.map(({ name }) => [
        name,
        repeating(({ spell }) => spell === name),
      ]),
    ),
    Attack: repeating(({ action }) => action === 'attack'),
    Deflect: repeating(({ action }) => action === 'deflect'),
    'Hold, then act': { ...warden, ...repeating(({ hold }) => hold === true) },
    'The first spell left': repeating(({ action }) => action === 'cast'),
    'Any listed move': AT_RANDOM,
  },
}
