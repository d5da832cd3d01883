import { expect, test } from 'vitest'
import { BOTS } from './index.ts'

test('no two built-in opponents wear the same hat and robe', () => {
  const outfits = BOTS.map(({ look }) => `${look.hat} ${look.robe}`)
  expect([...new Set(outfits)]).toEqual(outfits)
})
