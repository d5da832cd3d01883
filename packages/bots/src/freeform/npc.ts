import type { Bot } from '../bot.ts'
import { ODDSMAKER } from './billing.ts'
import { chooseMove } from './choose.ts'

export const freeformNpc: Bot = {
  id: 'npc',
  discipline: 'freeform',
  ...ODDSMAKER,
  choose: chooseMove,
}
