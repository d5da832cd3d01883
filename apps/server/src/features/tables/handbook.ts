import type { Handbook } from '@wandplay/protocol'
import { DISCIPLINES, keepDefault } from '@wandplay/rules'
import * as z from 'zod'
import { builtInPlayer, offeredBots } from '../../core/matches/built-ins.ts'

const formOf = (schema: z.ZodType) =>
  z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any', override: keepDefault })

/** The rules that a game master chooses. That there is one is not among them. */
function rulesOf(setup: z.ZodType) {
  const { rules } = formOf(setup).properties ?? {}
  const { refereed: _, ...properties } = (typeof rules === 'object' && rules.properties) || {}
  return { type: 'object', properties }
}

/** Describes every discipline's sheets and interludes, so that one set of forms serves them all. */
export const writeHandbook = (): Handbook => ({
  disciplines: DISCIPLINES.map(({ id, title, setup, campaign }) => ({
    id,
    title,
    formal: campaign.formal ?? false,
    rules: rulesOf(setup),
    sheet: formOf(campaign.sheet),
    spell: formOf(campaign.outside.wish),
    readyMade: campaign.readyMade,
    interludes: Object.entries(campaign.interludes).map(([id, { title, roles, input }]) => ({
      id,
      title,
      roles,
      input: formOf(input),
    })),
    bots: offeredBots(id).map((bot) => ({
      id: bot.id,
      player: builtInPlayer(id, bot.id).id,
      name: bot.name,
      style: bot.style,
    })),
  })),
})
