import type { Dial } from '../campaign.ts'
import { inSeat, type SheetHolder, type Skirmish } from './seats.ts'
import { lastSideStanding } from './sides.ts'

/** A dial, with what turning it changes on a duelist. */
export interface Knob<Change> extends Dial {
  turn(value: number): Change
}

export const knob = <Change>(
  key: string,
  label: string,
  value: number,
  [min, max]: [number, number],
  turn: (value: number) => Change,
): Knob<Change> => ({ key, label, value, min, max, turn })

export const toggle = <Change>(
  key: string,
  label: string,
  on: boolean,
  turn: (on: boolean) => Change,
): Knob<Change> => ({
  ...knob(key, label, Number(on), [0, 1], (value) => turn(value === 1)),
  toggle: true,
})

/** A campaign's `dials` and `turnDial`. `settle` says what follows for the duel from a turned seat. */
export function dialsFrom<Duel extends { duelists: Duelist[] }, Duelist>(
  knobsOf: (duelist: Duelist) => Knob<Partial<Duelist>>[],
  settle: (duel: Duel, seat: number, turned: Duelist) => Duel,
) {
  return {
    dials: ({ duelists }: Duel, seat: number): Dial[] =>
      knobsOf(inSeat(duelists, seat)).map(({ turn, ...dial }) => dial),

    turnDial(duel: Duel, seat: number, key: string, value: number) {
      const duelist = inSeat(duel.duelists, seat)
      const change = knobsOf(duelist).find((each) => each.key === key)
      return settle(duel, seat, { ...duelist, ...change?.turn(value) })
    },
  }
}

/** A `settle` for a sheet that says whether its duelist is down: a number that fells can also raise. */
export const felledBy =
  <Sheet>(isDown: (sheet: Sheet) => unknown, { forGood = false } = {}) =>
  <Duelist extends SheetHolder<Sheet>, Duel extends Skirmish<unknown, Duelist>>(
    duel: Duel,
    seat: number,
    turned: Duelist,
  ): Duel => {
    const { out: was, sheet } = inSeat(duel.duelists, seat)
    // One who fell by something else, such as a failed save, stays down.
    const stays = was !== 'defeat' || forGood || !isDown(sheet) ? was : null
    const out = stays ?? (isDown(turned.sheet) ? 'defeat' : null)
    const duelists = duel.duelists.with(seat, { ...turned, out })
    return {
      ...duel,
      duelists,
      result: out === was ? duel.result : lastSideStanding(duelists, 'defeat'),
    }
  }
