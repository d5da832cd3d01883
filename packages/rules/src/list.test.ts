import { expect, test } from 'vitest'
import * as z from 'zod'
import { list } from './schema.ts'

const faults = (schema, input) =>
  schema.safeParse(input).error.issues.map(({ path, message }) => [path, message])

test('a list that is too long is refused with none of it read', () => {
  const unread = z.custom(() => expect.unreachable())
  const schema = list(unread, 2).refine(() => expect.unreachable())
  expect(faults(schema, [1, 2, 3])).toEqual([[[], 'can have at most 2 entries']])
})

test('lists within their limits are read as far as the first fault', () => {
  const schema = list(list(z.int().max(6, 'too high'), 3), 3)
  expect(faults(schema, [[1], [2, 7, 8], [9]])).toEqual([[[1, 1], 'too high']])
  expect(faults(schema, 1)).toEqual([[[], 'expected a list']])
})

test('a list is described to forms and programs as any other is', () => {
  const described = (schema) => z.toJSONSchema(schema.default([1]), { io: 'input' })
  expect(described(list(z.int(), 2))).toEqual(described(z.array(z.int()).max(2)))
})
