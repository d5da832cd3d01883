import type { FastifyDynamicSwaggerOptions, SwaggerTransform } from '@fastify/swagger'
import { errorSchema } from '@wandplay/protocol'
import { keepDefault } from '@wandplay/rules'
import {
  createJsonSchemaTransform,
  createJsonSchemaTransformObject,
} from 'fastify-type-provider-zod'
import * as z from 'zod'
import manifest from '../../../../package.json' with { type: 'json' }
import { TAGS, tagsOf } from './chapters.ts'
import { reachable } from './components.ts'
import { disciplineComponents } from './disciplines.ts'
import { NEEDS_TOKEN, TOKEN_OPTIONAL } from './security.ts'

declare module 'fastify' {
  interface FastifySchema {
    /** For the document alone: the answer of a call that sends it without a `response` schema. */
    answer?: z.ZodType
  }
}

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

/** Adds to a route's schema what all calls share, then turns its Zod into JSON Schema. */
const transform: SwaggerTransform = (route) => {
  const { answer, produces: [type = JSON_TYPE] = [], response, ...own } = route.schema ?? {}
  const schema =
    (response as { 200?: z.ZodType } | undefined)?.[200] ??
    answer ??
    (type === JSON_TYPE ? z.unknown() : z.string())
  return jsonSchemaTransform({
    ...route,
    schema: {
      // Pages and their files are no part of the API.
      hide: !route.url.startsWith('/api/') && !own.summary,
      tags: tagsOf(route.url),
      security: route.route.method === 'GET' ? TOKEN_OPTIONAL : NEEDS_TOKEN,
      ...own,
      response: {
        200: { description: 'The answer.', content: { [type]: { schema } } },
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
    tags: TAGS,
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
