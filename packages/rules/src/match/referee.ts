import equal from 'fast-deep-equal'
import { reinforced } from '../bout.ts'
import { type Match, type PlayedRound, roundOf, type Turn } from './match.ts'
import type { Comer, LoggedRuling, MadeRuling, Ruling } from './ruling.ts'
import { rulingDice } from './seals.ts'
import {
  beginRound,
  changeState,
  end,
  restartClock,
  restarted,
  withdraw,
  withoutLastDie,
} from './turn.ts'

type RulingOf<Type> = Extract<Ruling, { type: Type }>

/** The match after a ruling, which is also kept for all to see. */
export function applyRuling(match: Match, turn: Turn, ruling: LoggedRuling, at: number): Match {
  const logged = (details: Partial<MadeRuling> = {}): Match => {
    const made = { position: match.position - 1, round: roundOf(match), ruling, ...details }
    return { ...match, rulings: [...match.rulings, made] }
  }

  const after = match.withdrawals.filter(({ round }) => round === roundOf(match)).length

  switch (ruling.type) {
    case 'note':
      return logged()
    case 'roll':
      return logged({ values: roll(match, ruling) })
    case 'hand-over':
      return { ...logged(), players: match.players.with(ruling.seat, ruling.player) }
    case 'pause':
      return restartClock(logged(), { ...turn, paused: ruling.paused }, at)
    case 'disqualify':
      return withdraw(logged(), turn, ruling.seat, 'disqualification')
    case 'reinforce': {
      const seats = ruling.comers.map((_, nth) => match.players.length + nth)
      return bringIn(logged({ arrival: { seats, after } }), turn, ruling.comers)
    }
    case 'take-back':
      return takeBack(logged(), turn, at)
    case 'drop-die':
      return { ...logged({ values: turn.thrown.slice(-1) }), turn: withoutLastDie(turn) }
    case 'restart':
      return { ...logged(), turn: restarted(turn) }
    case 'conclude': {
      const result = match.charter.discipline.result(turn.bout.state)
      return end(logged(), result ?? { winner: null, by: 'adjourned' })
    }
    case 'adjust': {
      const { discipline } = match.charter
      const { campaign } = discipline
      const { seat, key, value } = ruling
      const dial = campaign.dials(turn.bout.state, seat).find((each) => each.key === key)
      const before = turn.deciding ? turn.deciding.before : turn.bout.state
      const state = campaign.turnDial(before, seat, key, value)
      const seen =
        !dial?.secret && !equal(discipline.scene(turn.bout.state), discipline.scene(state))
      const told = {
        label: dial?.label ?? key,
        from: dial?.value ?? 0,
        after,
        seen,
        ...(dial?.toggle && { toggle: dial.toggle }),
      }
      const made = logged({ dial: turn.deciding ? { ...told, corrects: true } : told })
      const deciding = discipline.result(state) ? { seat, key, before } : null
      return changeState(made, { ...turn, deciding }, state)
    }
  }
}

function roll({ charter, position }: Match, { count, sides, hidden }: RulingOf<'roll'>) {
  const seed = hidden && charter.referee ? charter.referee.hiddenSeed : charter.seed
  const dice = rulingDice(seed, position - 1)
  return Array.from({ length: count }, () => dice(sides))
}

/** They owe a move in the round being played, whose locked moves stand. */
function bringIn(match: Match, turn: Turn, comers: readonly Comer[]): Match {
  const duelists = [...match.setup.duelists, ...comers.map(({ duelist }) => duelist)]
  const setup = { ...match.setup, duelists }
  const players = [...match.players, ...comers.map(({ player }) => player)]
  const none = comers.map(() => null)
  const bout = reinforced(match.charter.discipline, turn.bout, setup)
  return changeState(
    { ...match, setup, players, entropy: [...match.entropy, ...none] },
    { ...turn, bout, locks: [...turn.locks, ...none], deciding: null },
    bout.state,
  )
}

/** Uses up the round being played, so that neither its number nor its dice come again. */
function takeBack(match: Match, turn: Turn, at: number): Match {
  const last = turn.earlier.at(-1)
  if (!last) throw new Error('A take-back was logged with no round to take back')
  const { discipline } = match.charter
  // Whoever has come since has been seen, and so stays, as fresh as they came.
  const bout = reinforced(discipline, last.bout, match.setup)
  const scene = discipline.scene(bout.state)
  const nobody = match.players.map(() => null)
  const spent: PlayedRound = {
    round: roundOf(match),
    takesBack: last.round,
    moves: nobody,
    salts: nobody,
    seals: nobody,
    dice: [],
    answers: [],
    events: [],
    scene,
  }
  const rewound = { ...match, scene, rounds: [...match.rounds, spent] }
  return beginRound(rewound, bout, at, turn.earlier.slice(0, -1))
}
