import { expect, inject, test } from 'vitest'
import { wizardlyAnalyst } from './analyst.ts'
import { insightsOf } from './insights.ts'
import { npc } from './npc.ts'
import { bestPlay, ownLibrary, playtest, randomLegal, repeating } from './playtest.ts'

const library = ownLibrary()
const analysis = await library.consult(wizardlyAnalyst, 'level')
const best = bestPlay(analysis.solution)

async function insightsInto(player, count, { foe = randomLegal, ...terms } = {}) {
  const { duels } = await playtest({ library, players: [player, foe], ...terms }, count)
  const fought = duels.map((duel, id) => ({ ...duel, id: `${id}`, seat: 0 }))
  return { duels: fought, insights: insightsOf(fought, { level: analysis.solution }) }
}

/** Plays best, except that it answers one move of a seat's with another. */
const habitually = (seat, cue, move) => ({
  choose(view, roll) {
    const { duelists } = view.scene
    return duelists[seat].previous === cue && !duelists[0].duty ? move : best.choose(view, roll)
  },
})

test.each([
  ['any move at random', npc],
  ['any move but a fumble at random', randomLegal],
  ['the best mix', best],
])('one who plays %s is accused of no habit', async (_, player) => {
  for (let career = 0; career < (inject('long') ? 200 : 8); career++) {
    const duels = [5, 10, 20, 30][career % 4]
    const { insights } = await insightsInto(player, duels, { seed: `${career}` })
    expect(insights.reader).toEqual({ winChance: 0.5, habit: null })
  }
})

test.each([
  [0, 'parry', 'feint', 'own:parry'],
  [1, 'flick', 'lunge', 'foe:flick'],
])('a habit is found by its cue: seat %i’s %s, then %s', async (seat, before, move, cue) => {
  const { reader } = (await insightsInto(habitually(seat, before, move), 30)).insights
  expect(reader.habit).toMatchObject({ cue, move })
  expect(reader.winChance).toBeGreaterThan(0.55)
})

test('a reader who knows the habit wins about as often as the insights say', async () => {
  const player = habitually(0, 'parry', 'feint')
  const reader = {
    choose(view, roll) {
      const [foe] = view.scene.duelists
      if (foe.previous !== 'parry' || foe.duty) return best.choose(view, roll)
      const { picks, payoffs } = analysis.solution.dilemma(view.scene, 1)
      const chances = picks.map((_, row) => payoffs[row * 6 + picks.indexOf('feint')])
      return picks[chances.indexOf(Math.max(...chances))]
    },
  }
  const { firstSeatWins } = await playtest({ library, players: [player, reader] }, 600)
  const { winChance } = (await insightsInto(player, 30)).insights.reader
  expect(Math.abs(1 - firstSeatWins - winChance)).toBeLessThan(0.06)
})

test('four duels are too few, however plain the habit', async () => {
  const { insights } = await insightsInto(repeating('dodge'), 4)
  expect(insights).toMatchObject({ duels: 4, wanted: 1, reader: null })
})

test('accuracy is the review’s', async () => {
  const { duels, insights } = await insightsInto(npc, 3)
  expect(insights.accuracy).toEqual(
    duels.map((duel) => ({
      match: duel.id,
      accuracy: analysis.review(duel, []).seats[0].accuracy,
    })),
  )
})

test('an unsolved duel’s moves are counted, and not judged', async () => {
  const setup = { rules: { roundLimit: 3 } }
  const terms = { setup, foe: repeating('dodge') }
  const { insights } = await insightsInto(repeating('parry', 'flick'), 6, terms)
  expect(insights).toMatchObject({
    openings: { parry: 6, flick: 0 },
    replies: { dodge: { flick: 6, parry: 6 } },
    sequels: { parry: { flick: 6, parry: 0 }, flick: { parry: 6 } },
    accuracy: [],
    reader: null,
  })
})
