import { dialsFrom, felledBy, type Knob, knob } from '../skirmish/knobs.ts'
import { lastSideStanding } from '../skirmish/sides.ts'
import type { Duel, Duelist } from './duel.ts'
import { placesIn } from './places.ts'
import {
  fateOf,
  freeSlots,
  MAX_ARMOR,
  MAX_MAGIC_DICE,
  SCORE_TITLES,
  SCORES,
  type Sheet,
  TOME_SLOTS,
  tomeSlots,
} from './sheet.ts'

function knobsOf(duelist: Duelist): Knob<Partial<Duelist>>[] {
  const { sheet, place } = duelist
  const set = (change: Partial<Sheet>) => ({ sheet: { ...sheet, ...change } })
  const count = (key: 'armor' | 'gifted' | 'fatigue' | 'gear', label: string, max: number) =>
    knob(key, label, sheet[key], [0, max], (to) => set({ [key]: to }))
  const free = freeSlots(sheet)
  const hasRoomForTome = free + tomeSlots(sheet) >= TOME_SLOTS
  return [
    ...SCORES.map((score) =>
      knob(score, SCORE_TITLES[score], sheet[score] - sheet.lost[score], [0, sheet[score]], (to) =>
        set({ lost: { ...sheet.lost, [score]: sheet[score] - to } }),
      ),
    ),
    count('armor', 'Armor', MAX_ARMOR),
    count('gifted', 'Magic Dice', hasRoomForTome ? MAX_MAGIC_DICE : 0),
    count('fatigue', 'Fatigue', sheet.fatigue + free),
    count('gear', 'Slots of gear', sheet.gear + free),
    knob('place', 'Place in the hall', place + 1, [1, placesIn(duelist)], (to) => ({
      place: to - 1,
    })),
  ]
}

export const DIALS = dialsFrom<Duel, Duelist>(knobsOf, felledBy(fateOf))
/** No dial brings a duelist back, or changes a result that is already there. */
export const DIALS_OF_VERSION_1 = dialsFrom<Duel, Duelist>(knobsOf, (duel, seat, turned) => {
  const { duelists } = felledBy(fateOf, { forGood: true })(duel, seat, turned)
  return { ...duel, duelists, result: duel.result ?? lastSideStanding(duelists, 'defeat') }
})
