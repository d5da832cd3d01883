import { type Dice, pick } from '@wandplay/rules'
import { advanceStroke, asSeat, movesOf } from '@wandplay/rules/wizardly'
import type { Bot } from '../bot.ts'
import { APPRENTICE } from './names.ts'
import { soundPicks } from './search.ts'
import { duelOf, type WizardlyView } from './view.ts'

export const apprentice: Bot = {
  ...APPRENTICE,
  discipline: 'wizardly',
  choose(view: WizardlyView, roll: Dice) {
    const seat = asSeat(view.seat)
    const picks = soundPicks(duelOf(view), seat)
    const { stroke } = view.scene.duelists[seat]
    const onward = picks.filter((each) => (advanceStroke(stroke, movesOf(each)[0])?.step ?? 0) > 1)
    return pick(onward.length > 0 && roll(3) > 1 ? onward : picks, roll)
  },
}
