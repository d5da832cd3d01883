import { expect, test } from 'vitest'
import { attemptOf } from './casting.ts'
import { hit, spar, wandOf } from './fixtures/spar.ts'
import { incantation } from './incantation.ts'

test('a veiled kind is in neither the scene nor a memory, and Memorium is foreseen all the same', () => {
  const veiled = ['zombie', 'zombie', 'ghost'].map((kind) => ({ kind, veiled: true }))
  const duel = spar([{ wands: [wandOf({ electricity: 100 })] }, ...veiled])
  duel.play([{ words: 'Ecsectus Diminius', target: 1 }], hit())
  const [scene, caster] = [incantation.scene(duel.state), incantation.secret(duel.state, 0, [])]
  expect(JSON.stringify([scene, caster])).not.toMatch(/zombie|ghost/)
  const recalled = (target) => attemptOf(scene, 0, caster, { words: 'Memorium', target }).is
  expect([1, 2, 3].map(recalled)).toEqual(['spell', 'spell', 'blank'])
})
