import { isFast, markedName } from './names.ts'
import type { InboxLine } from './notices.ts'

// Shared, so that the bell and a push say the same.

const LISTED_RIVALS = 2

function rivalsIn({ duel }: InboxLine) {
  const names = duel?.rivals.flatMap((rival) => markedName(rival) ?? []) ?? []
  if (names.length > LISTED_RIVALS) return `${names[0]} and ${names.length - 1} others`
  return names.join(' and ')
}

function endingOf({ duel }: InboxLine, rivals: string) {
  const { winner = null, by } = duel?.result ?? {}
  if (!rivals) return 'Your challenge is closed'
  if (by === 'abort') return `Your duel with ${rivals} was called off`
  if (by === 'adjourned' || duel?.side === null) return 'The encounter is over'
  if (winner === null) return `You drew with ${rivals}`
  return winner === duel?.side ? `You beat ${rivals}` : `You lost to ${rivals}`
}

const trophyIn = ({ trophy = 0 }: InboxLine) =>
  ['You are the champion', 'You came second', 'You came third'][trophy - 1]

/** A notice as a headline and, where there is more to say, a second line. */
export function noticeWords(line: InboxLine): [title: string, detail?: string | undefined] {
  const { venue, champion, round, name } = line
  const rivals = rivalsIn(line)
  const reason = line.reason && `Reason: ${line.reason}`
  // One who watched the end got no notice of it, and keeps the line that had called them.
  const isPast = line.duel?.result && line.kind !== 'rematch'
  switch (isPast ? 'ended' : line.kind) {
    case 'challenged':
      return [`${rivals} challenges you`]
    case 'seated':
      return [`${rivals} took your challenge`]
    case 'awaited':
      return [`${rivals} has come to your duel`, 'It begins when you are both there']
    case 'started':
      return [`Your duel with ${rivals} has begun`, 'The clock is running']
    case 'turn':
      return [`Your move against ${rivals}`, `Round ${round}`]
    case 'ended':
      return [endingOf(line, rivals)]
    case 'rematch':
      return [`A rematch with ${rivals}?`, endingOf(line, rivals)]
    case 'called':
      return [`You are paired with ${rivals}`, venue]
    case 'concluded':
      return [`${venue} is over`, champion && `${markedName(champion)} is the champion`]
    case 'cancelled':
      return [`${venue} was called off`]
    case 'removed':
      return [`You were removed from ${venue}`]
    case 'due':
      return [`The deadline is near for your duel with ${rivals}`, venue]
    case 'paused':
      return [`${venue} is paused`, 'It waits for its organiser']
    case 'resumed':
      return [`${venue} goes on`]
    case 'rescheduled':
      return [`${venue} has a new schedule`]
    case 'corrected':
      return [
        `A result was corrected in ${venue}`,
        champion && `${markedName(champion)} is the champion`,
      ]
    case 'archived':
      return [`${venue} is over`, trophyIn(line) ?? 'See the final table']
    case 'recounted':
      return [`${venue} was recounted`, trophyIn(line) ?? 'You no longer have its trophy']
    case 'dismissed':
      return [`You were asked to leave ${venue}`]
    case 'asked':
      return ['A player asks for your ruling', venue]
    case 'answered':
      return ['The game master has answered you', venue]
    case 'written':
      return ['The game master has written for you', venue]
    case 'renamed':
      return [`An administrator renamed you ${name}`, reason]
    case 'banned':
      return ['Your account was banned for a time', reason]
  }
}

/** Whether someone is waiting at a screen for the answer. */
export const isUrgent = ({ kind, duel }: InboxLine) =>
  duel !== undefined && kind !== 'ended' && isFast(duel.clock)
