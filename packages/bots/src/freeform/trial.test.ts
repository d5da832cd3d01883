import { freeform, READY_MADE } from '@wandplay/rules/freeform'
import { expect, test } from 'vitest'
import { spar } from '../spar.ts'
import { freeformTrial } from './trial.ts'

const { thoughtful } = freeformTrial

test('the bot plays any ready-made sheet in a crowd, against veiled foes too', () => {
  const duelists = Object.values(READY_MADE).map((sheet, seat) => ({
    ...sheet,
    side: seat % 2,
    veiled: seat % 2 === 1,
  }))
  for (const seed of ['a', 'b', 'c']) {
    const strategies = duelists.map(() => thoughtful)
    const { result } = spar({ discipline: freeform, setup: { duelists }, strategies, seed })
    expect(result.by).toBe('defeat')
  }
})
