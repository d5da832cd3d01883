import { expect, test } from 'vitest'
import { pick, recordingDice } from '../dice.ts'
import { roundDice } from '../match/seals.ts'
import { runScript } from '../script/run.ts'
import { AFFINITIES } from './affinities.ts'
import { campaign } from './campaign.ts'
import { incantation } from './incantation.ts'
import { PROPERTIES } from './unique.ts'

const VEILED_HP = 137

function anySetup(roll) {
  const wand = () => {
    const lead = pick(AFFINITIES, roll)
    const others = AFFINITIES.filter((each) => each !== lead)
    const unique = { name: 'Relic', properties: [{ property: pick(PROPERTIES, roll) }] }
    const shares = { [lead]: 60, [pick(others, roll)]: 40 }
    return { level: roll(6), shares, ...(roll(3) === 1 && { unique, charges: roll(4) }) }
  }
  const duelists = Array.from({ length: 1 + roll(7) }, (_, seat) => ({
    side: seat % 3,
    hp: seat === 0 ? VEILED_HP : 10 + roll(30),
    veiled: seat === 0,
    kind: pick(['wizard', 'skeleton', 'water elemental'], roll),
    immunities: [pick(AFFINITIES, roll)],
    wands: Array.from({ length: roll(4) - 1 }, wand),
  }))
  return { rules: { roundLimit: 20 }, duelists }
}

test.each(Array.from({ length: 30 }, (_, seed) => seed))(
  'random play %i ends, keeps its veil and replays',
  (seed) => {
    const chance = roundDice(`${seed}`, [], 0)
    const setup = anySetup(chance)
    let state = incantation.start(incantation.setup.parse(setup))
    const rounds = []
    while (!state.result) {
      const [inPlay] = incantation.lockOrder(state)
      const moves = setup.duelists.map((_, seat) => {
        if (!inPlay.includes(seat)) return null
        const chosen = pick(incantation.choices(state, seat), chance)
        const words = chance(8) === 1 ? 'Abra' : chosen.words
        const move = chosen.words ? { words, target: pick(inPlay, chance) } : chosen
        expect(incantation.move.parse(move)).toEqual(move)
        return move
      })
      const { roll, rolls } = recordingDice(chance)
      const played = incantation.resolve(state, moves, { roll, answers: [] })
      state = played.state
      rounds.push({ moves, dice: rolls.map(({ value }) => value) })

      expect(JSON.parse(JSON.stringify(played))).toEqual(played)
      const [veiled] = incantation.scene(state).duelists
      expect([veiled.health, veiled.wands.filter(Boolean)]).toEqual([null, []])
      const leaks = played.events.filter(
        (told) => told.seat === 0 && (told.amount || told.dice?.[0]),
      )
      expect(leaks).toEqual([])
    }

    const { run, fault } = runScript({ discipline: 'incantation', ...setup, rounds })
    expect(fault).toBeUndefined()
    expect(run.rounds.at(-1).state).toEqual(state)
    for (const seat of setup.duelists.keys()) {
      const sheet = campaign.sheetAfter(state, seat)
      expect(campaign.sheet.parse(sheet)).toEqual(sheet)
    }
  },
)
