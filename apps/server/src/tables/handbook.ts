import { BOTS } from '@wandplay/bots'
import type { Handbook } from '@wandplay/protocol'
import { DISCIPLINES } from '@wandplay/rules'
import * as z from 'zod'
import { botPlayerId } from '../matches/bots.ts'

const formOf = (schema: z.ZodType) =>
  z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })

/** Describes every discipline's sheets and interludes, so that one set of forms serves them all. */
export const writeHandbook = (): Handbook => ({
  disciplines: DISCIPLINES.map(({ id, title, setup, campaign }) => ({
    id,
    title,
    formal: campaign.formal ?? false,
    rules: formOf(setup).properties?.rules,
    sheet: formOf(campaign.sheet),
    blank: campaign.sheet.parse({}),
    readyMade: campaign.readyMade,
    interludes: Object.entries(campaign.interludes).map(([id, { title, roles, input }]) => ({
      id,
      title,
      roles,
      input: formOf(input),
    })),
    bots: BOTS.filter(({ discipline }) => discipline === id).map((bot) => ({
      id: bot.id,
      player: botPlayerId(id, bot.id),
      name: bot.name,
      style: bot.style,
    })),
  })),
})
