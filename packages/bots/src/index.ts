import type { Bot } from './bot.ts'
import { warden } from './devices/npc.ts'
import { freeformNpc } from './freeform/npc.ts'
import { incantationNpc } from './incantation/npc.ts'
import { npc } from './npc.ts'
import { sculptor } from './sculpt/npc.ts'

export type { Bot, BotView, Strategy } from './bot.ts'
export { ODDSMAKER } from './freeform/billing.ts'
export { WANDWRIGHT } from './incantation/billing.ts'
export { inputOf, spar } from './spar.ts'
export { WIZARDLY_OPPONENTS } from './wizardly/billing.ts'

export { npc }

export const BOTS: readonly Bot[] = [npc, incantationNpc, sculptor, freeformNpc, warden]
