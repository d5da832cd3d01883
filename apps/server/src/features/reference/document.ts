import type { FastifyDynamicSwaggerOptions, SwaggerTransform } from '@fastify/swagger'
import { CHAPTERS, errorSchema } from '@wandplay/protocol'
import { keepDefault } from '@wandplay/rules'
import {
  createJsonSchemaTransform,
  createJsonSchemaTransformObject,
} from 'fastify-type-provider-zod'
import * as z from 'zod'
import manifest from '../../../../../package.json' with { type: 'json' }
import { reachable } from './components.ts'
import { disciplineComponents } from './disciplines.ts'

const JSON_TYPE = 'application/json'
const REFUSAL = {
  description: 'A refusal. The status is 4xx, or 503 if it is worth sending again, or 500.',
  content: { [JSON_TYPE]: { schema: errorSchema } },
}

const zodToJsonConfig: Pick<z.core.ToJSONSchemaParams, 'override'> = {
  override(context) {
    keepDefault(context)
    const { jsonSchema } = context
    if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum
    if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum
  },
}
const jsonSchemaTransform = createJsonSchemaTransform({ zodToJsonConfig })
const jsonSchemaTransformObject = createJsonSchemaTransformObject({ zodToJsonConfig })

/** Describes a route by its call, then turns its Zod into JSON Schema. */
const transform: SwaggerTransform = (route) => {
  const { call, ...parts } = route.schema ?? {}
  // Pages and their files are no part of the API.
  if (!call) return { ...route, schema: { hide: true } }
  const { id, summary, description, chapter, by = 'anyone', answer, produces } = call
  const schema = answer ?? (produces ? z.string() : z.unknown())
  return jsonSchemaTransform({
    ...route,
    schema: {
      ...parts,
      operationId: id,
      summary,
      description,
      tags: [chapter],
      security: by === 'anyone' ? [{}, { bearer: [] }] : [{ bearer: [] }],
      response: {
        200: { description: 'The answer.', content: { [produces ?? JSON_TYPE]: { schema } } },
        default: REFUSAL,
      },
    },
  })
}

export const DOCUMENT: FastifyDynamicSwaggerOptions = {
  openapi: {
    openapi: '3.1.0',
    info: {
      title: 'Wandplay',
      version: manifest.version,
      description:
        'Field names and named values in a request may be in any letter case, and an unknown field is refused by name. Moves and live events go over Socket.IO.',
      license: { name: manifest.license, identifier: manifest.license } as { name: string },
    },
    servers: [{ url: '/' }],
    tags: CHAPTERS.map(([name, description]) => ({ name, description })),
    components: {
      securitySchemes: {
        bearer: {
          type: 'http',
          scheme: 'bearer',
          description: '`POST /api/guests` gives a token. Without one you are a spectator.',
        },
      },
    },
  },
  transform,
  transformObject(draft) {
    const document = jsonSchemaTransformObject(draft)
    if (!('components' in document)) return document
    const all = { ...document.components?.schemas, ...disciplineComponents(zodToJsonConfig) }
    const schemas = reachable(all, document.paths)
    return { ...document, components: { ...document.components, schemas } } as typeof document
  },
}
