import { chime, isAudible, wakeAudio } from './chime.ts'
import { firstTabTo, pause, SETTLE_MS } from './tabLock.ts'

interface Turn {
  id: string
  round: number
  question?: unknown
}

const nameOf = ({ id, round, question }: Turn) => `${id}/${round}${question ? '/question' : ''}`

export function readySound() {
  if (navigator.userActivation?.hasBeenActive) wakeAudio()
  for (const touch of ['click', 'keydown']) addEventListener(touch, wakeAudio, { once: true })
}

/** Chimes once for all the player's tabs. */
export async function alertTo(turn: Turn) {
  // It may have been switched on in another tab.
  readySound()
  if (!isAudible()) await pause(SETTLE_MS)
  if (isAudible() && (await firstTabTo(nameOf(turn)))) chime()
}

/** The player has come to this turn by themselves, so no tab need speak of it. */
export const markSeen = (turn: Turn) => firstTabTo(nameOf(turn))
