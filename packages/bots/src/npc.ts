import { pick } from '@wandplay/rules'
import { MOVES } from '@wandplay/rules/wizardly'
import type { Bot } from './bot.ts'

/** The article's opponent. */
export const npc: Bot = {
  id: 'npc',
  discipline: 'wizardly',
  name: 'The Dicer',
  style: 'Rolls a d6 for every move, fumbles and all.',
  choose: (_, roll) => pick(MOVES, roll),
}
