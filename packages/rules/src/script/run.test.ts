import { expect, test } from 'vitest'
import { melee } from '../match/fixtures/melee.ts'
import { describeIssue } from '../schema.ts'
import { playScript, runScript } from './run.ts'

const run = (script) => runScript({ discipline: 'wizardly', rounds: [], ...script })
const round = (moves, dice) => ({ rounds: [{ moves, dice }] })
const first = (duelist) => ({ duelists: [duelist, {}] })

test('names and fields read in any letter case, with spaces around them', () => {
  const typed = runScript({
    Discipline: ' Wizardly ',
    RULES: { round_limit: 1 },
    Duelists: [{ HP: 12, Rank: 'Grand Master' }, {}],
    Rounds: [{ Moves: [[' FEINT', 'Lunge '], 'Dodge'] }],
  })
  const clean = run({
    rules: { roundLimit: 1 },
    ...first({ hp: 12, rank: 'grand-master' }),
    ...round([['feint', 'lunge'], 'dodge']),
  })
  expect(clean.run.result).toEqual({ winner: 0, by: 'limit' })
  expect(typed).toEqual(clean)
})

test('spare dice are ignored', () => {
  expect(run(round(['flick', 'flick'], [1, 2, 6, 1])).run.rounds[0].state.duelists[0].damage).toBe(
    3,
  )
})

test.each([
  [{ discipline: 'chess' }, 'discipline: "chess" is not a discipline'],
  [{ rounds: undefined, round: [] }, 'unknown field "round"'],
  [{ rules: { caldwin: true } }, 'rules: unknown field "caldwin"'],
  [{ rules: { caldwen: 'yes' } }, 'rules.caldwen: expected true or false, not "yes"'],
  [{ duelists: [{}] }, 'a Wizardly Duel has two duelists'],
  [first({ hp: 5, HP: 6 }), 'duelists[0]: "HP" is given twice'],
  [first({ wand: 5 }), 'duelists[0].wand: expected a whole number from 0 to 4, not 5'],
  [first({ hp: Infinity }), 'duelists[0].hp: expected a whole number from 1 to 9999, not Infinity'],
  [first({ name: 'Ash\u001b[2J' }), 'duelists[0].name: cannot hold control characters'],
  [round(['flick']), 'rounds[0].moves: expected 2 moves, not 1'],
  [round(['flick', 'swoosh']), 'rounds[0].moves[1]: "swoosh" is not a move'],
  [round(['flick', 'swish\u200b']), '"swish<U+200B>" is not a move'],
  [round([['flick', 'swoosh'], null]), 'rounds[0].moves[0][1]: "swoosh" is not a move'],
  [round([['flick', 'flick', 'flick'], null]), 'expected one move, or a Master’s two'],
  [round(['flick', 'flick'], [3, 3]), 'rounds[0].dice: too few dice; 2 given'],
  [round(['flick', 'flick'], [3, 7]), 'rounds[0].dice[1]: a d6 cannot show 7'],
  [{ withdrawals: [{ round: 1, seat: 2 }] }, 'withdrawals[0]: seat 2 is not dueling in round 1'],
  [{ withdrawals: [{ round: 2, seat: 0 }] }, 'withdrawals[0]: the duel never gets past round 1'],
  [
    { withdrawals: [{ round: 1, seat: 0 }], ...round(['flick', 'parry']) },
    'rounds[0]: the duel had already ended by resignation',
  ],
])('%j is refused', (script, cause) => {
  expect(describeIssue(run(script).fault)).toContain(cause)
})

test('a question takes its answer from the script, and says so when there is none', () => {
  const play = (answers) =>
    playScript(melee, {
      rounds: [{ moves: [2, 'rest', 'rest'], dice: [], answers }],
      withdrawals: [],
      adjustments: [],
      reinforcements: [],
    })
  expect(play([' Take ']).rounds[0].state.lives).toEqual([3, 3, 2])
  expect(() => play([])).toThrow('A hex! Answer with one of take, duck, not nothing')
})
