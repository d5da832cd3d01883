import { type Duel, devices, isDeflection, type Move } from '@wandplay/rules/devices'
import { inSeat } from '@wandplay/rules/skirmish'
import type { Trial } from '../balance/trial.ts'
import { AT_RANDOM, type Strategy } from '../bot.ts'
import { searcher } from '../search/searcher.ts'
import { devicesModel } from './model.ts'
import { type DevicesView, warden } from './npc.ts'

const QUICK_EFFORT = 0.125

/** Makes the first of these moves that it can, or else the first listed. */
const preferring = (...tests: ((move: Move) => boolean)[]): Strategy => ({
  choose: ({ choices }: DevicesView) =>
    tests.map((test) => choices.find(test)).find(Boolean) ?? choices[0],
})

const isStroke = ({ action }: Move) => action === 'smash' || action === 'cast'
const isHeld = ({ hold }: Move) => hold === true

export const devicesTrial: Trial = {
  discipline: devices,
  model: devicesModel,
  thoughtful: warden,
  // The Warden plays some callings better than others, so it cannot say which is stronger.
  quick: searcher(devicesModel, QUICK_EFFORT),
  attacks: ({ action, spell }: Move) =>
    action === 'attack' || action === 'smash' || (spell ?? 'Mend') !== 'Mend',
  brought: ({ duelists }: Duel, seat) => [inSeat(duelists, seat).sheet.calling],
  simple: {
    'The greatest stroke left': preferring(isStroke),
    'Always attack': preferring(),
    'Always deflect': preferring(isDeflection),
    'Hold, then the best stroke': { ...warden, ...preferring(isHeld, isStroke) },
    'Any listed move': AT_RANDOM,
  },
}
