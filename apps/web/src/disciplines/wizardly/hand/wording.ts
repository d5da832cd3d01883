import { signed } from '@wandplay/rules'
import {
  DUTY_AFTER,
  type Duelist,
  type Duty,
  damageOf,
  EFFECTS,
  type Kind,
  MOVE_TITLES,
  type Move,
  mayPair,
  movesOf,
  other,
  type Pick,
  type Seat,
  seer,
} from '@wandplay/rules/wizardly'
import type { DuelView } from '../board/view.ts'

const A_MOVE: Record<Kind, string> = { attack: 'an attack', defence: 'a defence' }

const DUTIES: Record<Duty, string> = {
  attack: 'After a Feint you must attack.',
  defence: 'After a Lunge you must defend.',
  recover: 'Disarmed: Dodge to recover your wand.',
}

/** A figure for the author and one for the foe, leaving out whichever is zero. */
function forBoth(what: string, [own, foes]: readonly [number, number]) {
  if (!own) return foes !== 0 && `Foe ${signed(foes)} ${what}`
  return `${signed(own)} ${what}${foes ? `, foe ${signed(foes)}` : ''}`
}

/** What a move obliges its author to do next, as a verb. */
export const dutyAfter = (move: Move) =>
  DUTY_AFTER[move] && (DUTY_AFTER[move] === 'attack' ? 'attack' : 'defend')

/** What a move brings when it succeeds, and the duty that it brings either way. */
export function effectsOf(move: Move, duelist: Duelist): string[] {
  const { prestige, initiative, disarms } = EFFECTS[move]
  const damage = damageOf(move, duelist)
  const duty = dutyAfter(move)
  return [
    damage > 0 && `${damage} damage${disarms ? ', disarms' : ''}`,
    forBoth('Prestige', prestige),
    forBoth('initiative', initiative),
    duty && `Must ${duty} next`,
  ].filter((effect) => typeof effect === 'string')
}

interface Situation {
  view: DuelView
  seat: Seat
  foe: string
  /** The duelist as they will be when the move now being chosen is made. */
  duelist: Duelist
  first: Move | null
  locked: Pick | null
}

/** What the player should know or do right now. */
export function promptOf({ view, seat, foe, duelist, first, locked }: Situation): string {
  if (view.status === 'open') return 'The duel begins when both seats are taken.'
  if (view.result) return 'The duel is over.'
  if (locked) {
    const moves = movesOf(locked)
      .map((move) => MOVE_TITLES[move])
      .join(', then ')
    return view.move ? `${moves} locked in. Waiting for ${foe}.` : `Sending ${moves}…`
  }
  const foreseer = seer(view.scene.duelists)
  if (!view.awaited.includes(seat)) {
    return foreseer === seat && !view.locked[other(seat)]
      ? `${foe} locks first, for you to foresee.`
      : `Your time ran out. Waiting for ${foe}.`
  }

  const duty = duelist.duty && DUTIES[duelist.duty]
  if (first) return `${MOVE_TITLES[first]} first. ${duty ?? 'Choose a second move.'}`
  return [
    view.secret?.foresight && `You foresee ${A_MOVE[view.secret.foresight]}.`,
    duty ?? (mayPair(duelist) ? 'Choose the first of two moves.' : 'Choose your move.'),
    foreseer === other(seat) && 'Your foe will foresee its kind.',
  ]
    .filter(Boolean)
    .join(' ')
}
