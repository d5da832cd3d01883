import type { Emote, Emoted } from '@wandplay/protocol'
import type { Result } from '@wandplay/rules'
import {
  type Exchange,
  isStunned,
  type Move,
  type Seat,
  type SeenDuelist,
} from '@wandplay/rules/wizardly'
import type { Beat, Phase } from '../../../scene/usePlayback.ts'
import { POSES } from '../../../scene/wizard/pose.ts'
import type { Bearing } from '../../../scene/wizard/Wizard.tsx'
import { GESTURES, STANCES } from './gestures.ts'

/** How a duelist stands between reveals. */
export function atRest(
  duelist: SeenDuelist,
  seat: Seat,
  locked: boolean,
  result: Result | null,
): Bearing {
  if (isStunned(duelist)) return { pose: POSES.slump, mood: 'spent' }
  if (result?.winner === seat) return { pose: POSES.salute, mood: 'glad' }
  if (result) return { pose: POSES.bow, mood: 'spent' }
  if (locked) return { pose: POSES.ready, mood: 'fierce' }
  if (duelist.duty === 'recover') return { pose: STANCES.emptyHanded, mood: 'startled' }
  return { pose: POSES.guard, mood: 'calm' }
}

/** How a duelist stands at one moment of an exchange. */
export function inExchange({ plays, outcome, tolls }: Exchange, seat: Seat, phase: Phase): Bearing {
  const play = plays[seat]
  if (phase === 'impact' && tolls[seat].damage > 0) return { pose: POSES.struck, mood: 'hurt' }
  if (!play?.move) return { pose: POSES.guard, mood: play ? 'spent' : 'calm' }
  if (phase === 'windUp') return { pose: POSES.windUp, mood: 'fierce' }
  if (play.fumble) return { pose: POSES.puzzled, mood: 'startled' }
  const prevails = outcome.type === 'success' && outcome.seat === seat
  const foiled = phase === 'impact' && !prevails && outcome.type !== 'idle'
  return { pose: GESTURES[play.move], mood: foiled ? 'startled' : 'fierce' }
}

/** Whether the wand is on the floor at this moment of a round. `duelist` is as the round left them. */
export function wandIsDown(
  duelist: SeenDuelist,
  seat: Seat,
  round: readonly Exchange[],
  beat: Beat | null,
) {
  if (!beat) return duelist.duty === 'recover'
  const landed = round.slice(0, beat.exchange + (beat.phase === 'impact' ? 1 : 0))
  const toCome = round.slice(landed.length)
  const disarms = ({ tolls }: Exchange) => tolls[seat].disarmed
  // A Master keeps hold of the wand until their second move is made.
  if (landed.some(disarms) && !toCome.some(({ plays }) => plays[seat])) return true
  if (landed.some(({ plays }) => plays[seat]?.recovers)) return false
  const beganDown = round.some(
    ({ plays }) => plays[seat]?.recovers || plays[seat]?.fumble === 'recover',
  )
  return beganDown || (duelist.duty === 'recover' && !round.some(disarms))
}

/** Each emote is one of the attacks, made harmlessly. */
const TAUNTS: Record<Emote, Move> = { flick: 'flick', poke: 'lunge', slap: 'swish' }

export function inTaunt(taunt: Emoted, seat: Seat, resting: Bearing): Bearing {
  if (resting.pose === POSES.slump) return resting
  if (taunt.seat === seat) return { pose: GESTURES[TAUNTS[taunt.emote]], mood: 'glad' }
  return { pose: POSES.flinch, mood: 'hurt' }
}
