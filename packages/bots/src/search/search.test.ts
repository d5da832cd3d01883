import { disciplineById } from '@wandplay/rules'
import { applyEntry, openMatch } from '@wandplay/rules/match'
import { describe, expect, test } from 'vitest'
import { AT_RANDOM, inputOf, viewOfBot } from '../bot.ts'
import { BOTS } from '../index.ts'
import { spar } from '../spar.ts'
import { TRIALS } from '../trials.ts'
import { search } from './search.ts'
import { searcher } from './searcher.ts'

const LIGHT = 0.1

/** What the first seat keeps to itself, two ways. */
const SECRETS = {
  incantation: [{ immunities: ['fire'] }, { immunities: ['water'] }],
  sculpt: [{ tome: ['fire'] }, { tome: ['ice', 'fast'] }],
  freeform: [{ formulas: [] }, {}],
  devices: [{ toHit: 2 }, { toHit: 20 }],
}

describe.each(TRIALS.map((trial) => [trial.discipline.id, trial]))('in %s', (id, trial) => {
  const { discipline, model } = trial
  const light = searcher(model, LIGHT)

  test('twin duels that differ in a sheet, the dice to come and a locked move get the same choice', () => {
    const twins = SECRETS[id].map((secret, twin) => {
      const setup = discipline.setup.parse({ duelists: [secret, {}] })
      const charter = { id: 'twin', discipline, seed: `${twin}`, clock: null, abortable: false }
      let match = openMatch({ ...charter, setup })
      const log = (input) => {
        match = applyEntry(match, { ...input, at: 0 })
      }
      for (const seat of [0, 1]) log({ type: 'sit', seat, player: `${seat}`, entrant: {} })
      log(inputOf(match, 0, { choose: ({ choices }) => choices.at(-twin) }, null, ''))
      return match
    })
    const [one, other] = twins.map(({ turn }) => turn)
    expect(one.bout.state).not.toEqual(other.bout.state)
    expect(one.locks[0].move).not.toEqual(other.locks[0].move)

    const master = BOTS.find((bot) => bot.discipline === id && bot.id === 'master')
    const [first, second] = twins.map((match) => {
      const view = master.puzzle(viewOfBot(match, 1))
      return search(model, { view, playouts: model.playouts / 2, seed: 1 })
    })
    expect(first).toEqual(second)
  })

  const versions = Array.from({ length: discipline.version }, (_, index) => index + 1)
  test.each(versions)('it plays a whole duel under version %i', (version) => {
    const strategies = [light, AT_RANDOM]
    const setup = { rules: { roundLimit: 12 } }
    const played = spar({ discipline: disciplineById(id, version), setup, strategies, seed: 'a' })
    expect(played.result).not.toBeNull()
  })

  test('it plays every ready-made sheet in a crowd of three sides, some of them veiled', () => {
    const sheets = Object.values(discipline.campaign.readyMade)
    for (let from = 0; from < sheets.length; from += 4) {
      const duelists = [{}, {}, ...sheets.slice(from, from + 4)].map((sheet, seat) => ({
        ...sheet,
        side: seat % 3,
        veiled: seat % 2 === 1,
      }))
      const setup = { rules: { roundLimit: 3 }, duelists }
      const strategies = duelists.map(() => light)
      expect(spar({ discipline, setup, strategies, seed: 'a' }).result).not.toBeNull()
    }
  })
})
