import type { Bot } from '../bot.ts'
import { chooseMove } from './choose.ts'
import { ODDSMAKER } from './names.ts'

export const freeformNpc: Bot = {
  id: 'npc',
  discipline: 'freeform',
  ...ODDSMAKER,
  choose: chooseMove,
}
