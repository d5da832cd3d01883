import type { Bot } from './bot.ts'
import { npc } from './npc.ts'

export type { Bot, BotView } from './bot.ts'

export const BOTS: readonly Bot[] = [npc]
