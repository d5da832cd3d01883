import { describe, expect, test } from 'vitest'
import { attemptOf } from './casting.ts'
import { hit, spar, WAIT, wandOf } from './fixtures/spar.ts'
import { incantation } from './incantation.ts'
import { oddsOf } from './odds.ts'
import { RACK } from './rack.ts'

const holding = (wand, more = {}) => ({ wands: [wandOf(RACK[wand].shares, 4)], ...more })
const CAST = hit(3, 4)
const [FAILED, SAVED] = [15, 16]

describe('a ward', () => {
  test.each([
    ['Ignatia Aquest Diminius', 'Blasphemia Diminius', 100],
    ['Ignatia Aquest', 'Blasphemia', 100],
    ['Ignatia Aquest Diminius', 'Blasphemia', 88],
    ['Ignatia Aquest', 'Blasphemia Diminius', 88],
    ['Ignatia Aquest', 'Blasphemia Fable', 88],
    ['Ignatia Diminius', 'Blasphemia Diminius', 94],
  ])('%s against %s leaves %i', (attack, answer, hp) => {
    const duel = spar([holding('steam'), holding('heresy')])
    duel.play([attack, answer], [...CAST, ...CAST])
    expect(duel.hp()[1]).toBe(hp)
    expect(duel.told.includes('Birch wards off Ash’s spell')).toBe(hp === 100)
  })

  test('stops the effect too, but never Diminius alone', () => {
    const duel = spar([holding('snare'), holding('heresy')])
    duel.play(['Serpico Tex Diminius', 'Blasphemia Diminius'], [...CAST, ...CAST])
    expect(duel.marks()[1]).toBe('inspired')
    duel.play(['Diminius', 'Memorium'], hit(3, 5))
    expect(duel.hp()[1]).toBe(99)
  })

  test('takes half a wand, and a spell that does not backfire', () => {
    const duel = spar([holding('steam'), { wands: [wandOf({ earth: 51, air: 49 }, 4)] }])
    duel.play(['Ignatia Aquest Diminius', 'Terraemotus Diminius'], [...CAST, ...CAST])
    expect(duel.hp()[1]).toBe(88)
    duel.play(['Memorium', 'Aurelium Diminius'], [...CAST, 5])
    expect(duel.hp()[1]).toBe(68)
  })

  test('is barred by a tangle, which is said', () => {
    const duel = spar([holding('snare'), holding('heresy')])
    duel.play(['Textilia Serpses Diminius'], CAST)
    duel.play(['Memorium', 'Blasphemia Diminius'], [...CAST, ...CAST])
    expect(duel.told).toContain('Birch is tangled, and so has no ward or guard')
    expect(duel.hp()[1]).toBe(76)
  })
})

describe('control ends', () => {
  test('hacking cuts the webs that land meanwhile', () => {
    const duel = spar([holding('snare'), {}])
    duel.play(['Serpico Tex Diminius'], CAST)
    duel.play(['Memorium', WAIT], CAST)
    expect(duel.marks()[1]).toBe('exposed')
  })

  test('a mind may save, and is not taken two rounds running', () => {
    const duel = spar([holding('yoke'), {}])
    duel.play(['Territuri Oba Diminius'], [...CAST, SAVED])
    expect(duel.marks()[1]).toBe('')
    duel.play(['Memorium'], [...CAST, FAILED])
    duel.play(['Memorium'], CAST)
    expect(duel.told).toContain('Birch is not dominated: no mind is taken two rounds running')
  })
})

describe('an effect that is withheld is explained, and then no longer promised', () => {
  test.each([
    ['snare', 'Textilia Serpses Diminius', { immunities: ['web'] }, 'not tangled: immune to Web'],
    ['steam', 'Aquestria Ignat Diminius', { immunities: ['fire'] }, 'not burning: immune to Fire'],
    ['yoke', 'Territuri Oba Diminius', { humanoid: false }, 'Demand rules only a humanoid'],
  ])('%s: %s', (wand, words, foe, why) => {
    const duel = spar([holding(wand), foe])
    duel.play([words], CAST)
    expect(duel.told).toContain(why)
    const [scene, caster] = [incantation.scene(duel.state), incantation.secret(duel.state, 0, [])]
    const attempt = attemptOf(scene, 0, caster, { words: 'Memorium' })
    expect(oddsOf(scene, 0, caster, attempt).blows[0].fates.at(-1).stoppedBy).not.toBeNull()
  })

  test('by Truth', () => {
    const duel = spar([holding('steam'), holding('ordeal')])
    duel.play(['Ignatia Aquest Diminius', 'Interrogatus Fuja Diminius'], [...CAST, ...CAST])
    expect(duel.told).toContain('Birch is not burning: it is dispelled')
  })
})
