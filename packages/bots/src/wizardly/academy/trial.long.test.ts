import { expect, test } from 'vitest'
import { ACADEMY } from './roster.ts'
import { trialOf } from './trial.ts'

/** Before these, the pupil is still learning to look. */
const LATER = ACADEMY.slice(3)

test.each(ACADEMY)('$name loses to the counter that a victory teaches', (opponent) => {
  const { counter, guesser, random } = trialOf(opponent, 150)
  expect(counter).toBeGreaterThanOrEqual(0.75)
  expect(counter - guesser, 'what reading the habit is worth').toBeGreaterThan(0.1)
  if (LATER.includes(opponent)) expect(random).toBeLessThan(0.4)
})
