import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { pick } from '../dice.ts'
import { disciplineById } from '../disciplines.ts'
import { roundDice } from '../match/seals.ts'
import { AFFINITIES } from './affinities.ts'
import { RACK } from './rack.ts'
import { affinitiesOf } from './wand.ts'
import { phraseOf } from './words.ts'

const rules = disciplineById('incantation', 1)
const NAMES = ['Ash', 'Birch', 'Cedar']
const WANDS = [
  ...Object.values(RACK).map(({ shares }) => shares),
  { fire: 40, blood: 30, athletics: 30 },
  { revelation: 50, blaspheme: 50 },
  { water: 50, web: 50 },
]

function anyMove({ wands }, roll) {
  const words = affinitiesOf(pick(wands, roll))
  const [lead, second] = [pick(words, roll), pick(words, roll)]
  const spell = phraseOf({ lead, second: second === lead ? null : second, aimed: roll(2) === 1 })
  const cast = { words: spell, target: roll(3) - 1 }
  const others = [
    { ...cast, words: 'Memorium' },
    { ...cast, intent: 'a try' },
    { wait: true },
    null,
  ]
  return others[roll(12) - 1] === undefined ? cast : pick(others, roll)
}

function* duel(seed) {
  const roll = roundDice(seed, [], 0)
  const duelists = NAMES.map(() => ({
    hp: 50,
    kind: pick(['wizard', 'wizard', 'water elemental'], roll),
    humanoid: roll(3) > 1,
    immunities: [pick(AFFINITIES, roll)],
    wands: [0, 1].map(() => ({ level: 3, shares: pick(WANDS, roll) })),
  }))
  const terms = { roundLimit: 12, refereed: true, charges: pick([null, null, 3], roll) }
  let state = rules.start(rules.setup.parse({ rules: terms, duelists }))
  while (!state.result) {
    const moves = duelists.map((duelist) => anyMove(duelist, roll))
    const answers = []
    let played = rules.resolve(state, moves, { roll, answers })
    while (played.question) {
      answers.push(pick(played.question.options, roll))
      played = rules.resolve(state, moves, { roll, answers })
    }
    state = played.state
    const story = played.events.flatMap((event) => rules.narrate(event, NAMES))
    const choices = NAMES.map((_, seat) => rules.choices(state, seat))
    yield { answers, events: played.events, story, scene: rules.scene(state), choices }
  }
  yield state.result
}

test('120 random duels of version 1 go, and read, as they did in release 0.1.0', () => {
  const digest = createHash('sha256')
  for (let seed = 0; seed < 120; seed++) digest.update(JSON.stringify([...duel(`${seed}`)]))
  expect(digest.digest('hex').slice(0, 16)).toBe('b5bb02b5fbcb63b7')
})

test('its rack lends the snare at level 4', () => {
  const { duelists } = rules.admit(rules.setup.parse({}), 0, { kit: { wands: ['snare'] } })
  expect(duelists[0].wands).toEqual([{ ...RACK.snare, level: 4 }])
})

test('an immunity that a sheet names twice shows once after a hit, as its records have it', () => {
  const duelists = [{ wands: [RACK.snare] }, { immunities: ['theft', 'theft'] }]
  const say = (state, words) =>
    rules.resolve(state, [{ words }, { wait: true }], { roll: (sides) => sides, answers: [] }).state
  const revealed = say(rules.start(rules.setup.parse({ duelists })), 'Serpico Diminius')
  const shown = [revealed, say(revealed, 'Diminius')].map((state) => rules.scene(state).duelists[1])
  expect(shown.map(({ immunities }) => immunities)).toEqual([['theft', 'theft'], ['theft']])
})
