import {
  anyDuelist,
  anyDuelists,
  anyMove,
  anyRules,
  capitalised,
  DISCIPLINES,
} from '@wandplay/rules'
import * as z from 'zod'

type Schema = z.core.JSONSchema.JSONSchema

const ofAnyDiscipline = (part: string) => ({
  anyOf: DISCIPLINES.map(({ id }) => ({ $ref: `#/components/schemas/${capitalised(id)}${part}` })),
})

/** Points the fields that the protocol leaves to a discipline at `disciplineComponents`. */
export function referToDisciplines() {
  z.globalRegistry.add(anyRules, ofAnyDiscipline('Rules'))
  z.globalRegistry.add(anyDuelist, ofAnyDiscipline('Duelist'))
  z.globalRegistry.add(anyDuelists, { type: 'array', items: ofAnyDiscipline('Duelist') })
  z.globalRegistry.add(anyMove, ofAnyDiscipline('Move'))
}

/** Each discipline's rules, duelist and move as they are sent: `WizardlyRules` and so on. */
export function disciplineComponents(config: z.core.ToJSONSchemaParams) {
  function written(schema: z.ZodType) {
    const { $schema, ...json } = z.toJSONSchema(schema, { ...config, io: 'input' })
    return json
  }
  return Object.fromEntries(
    DISCIPLINES.flatMap(({ id, setup, move, moveForms = move }) => {
      const { rules, duelists } = written(setup).properties as { rules: Schema; duelists: Schema }
      const name = capitalised(id)
      return [
        [`${name}Rules`, rules],
        [`${name}Duelist`, duelists.prefixItems?.[0] ?? duelists.items],
        [`${name}Move`, written(moveForms)],
      ]
    }),
  )
}
