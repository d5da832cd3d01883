import type { View } from '@wandplay/protocol'
import { listNames } from '../../match/seats.ts'

/** Why a duel was called off, as its viewer would put it. */
export function tellCalledOff({ calledOff, seat, seats, invited }: View, names: readonly string[]) {
  if (!calledOff) return 'The duel was called off.'
  const own = seat !== null && calledOff.seats.length === 1 && calledOff.seats.includes(seat)
  const who = own ? 'You' : listNames(names, calledOff.seats)
  switch (calledOff.cause) {
    case 'withdrawn':
      return seats.every(({ player }) => player)
        ? `${who} called the duel off. Nobody wins or loses.`
        : `${who} withdrew the challenge.`
    case 'declined':
      return `${invited?.name} declined the challenge.`
    case 'unavailable':
      return 'This challenge can no longer be accepted.'
    case 'unanswered':
      return 'The challenge lapsed, with a seat still open after a week.'
    case 'absent':
      return 'For a week the duelists were never here at the same time. Nobody wins or loses.'
    case 'unplayed':
      return `${who} ran out of time without making a move. Nobody wins or loses.`
    case 'abandoned':
      return 'Nobody moved for a month. Nobody wins or loses.'
    case 'endless':
      return 'The duel had more rounds than the server can keep. Nobody wins or loses.'
    case 'cancelled':
      return 'Its tournament called this duel off. Nobody wins or loses it.'
    case 'fault':
      return 'The server hit a fault in this duel. Nobody wins or loses.'
  }
}
