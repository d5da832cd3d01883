import { pick } from '@wandplay/rules'
import { MOVES } from '@wandplay/rules/wizardly'
import type { Bot } from '../bot.ts'
import { DICER } from './names.ts'

/** The article's opponent. */
export const npc: Bot = {
  ...DICER,
  discipline: 'wizardly',
  choose: (_, roll) => pick(MOVES, roll),
}
