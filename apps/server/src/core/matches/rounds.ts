import type { PlayedRound } from '@wandplay/rules/match'
import { Written } from '../../platform/workers/written.ts'

// A long duel's rounds make megabytes of JSON, so each is written once, for all who are sent it.

export const ROUNDS_A_STEP = 40

const texts = new WeakMap<PlayedRound, string>()

export const isLong = (rounds: readonly PlayedRound[]) => rounds.length > ROUNDS_A_STEP

function writeRound(round: PlayedRound) {
  const text = texts.get(round) ?? JSON.stringify(round)
  texts.set(round, text)
  return text
}

export function readRound(text: string) {
  const round: PlayedRound = JSON.parse(text)
  texts.set(round, text)
  return round
}

/** Writes the newest round of a long duel, so that they never all wait to be written. */
export function keepWritten(rounds: readonly PlayedRound[]) {
  if (!isLong(rounds)) return
  const written = rounds.findLastIndex((round) => texts.has(round))
  for (const round of rounds.slice(written + 1)) writeRound(round)
}

/** The rounds, for a message that goes through `jsonOf` or a socket. They are not to be read. */
export function forSending<Rounds extends readonly PlayedRound[]>(rounds: Rounds): Rounds {
  if (!isLong(rounds)) return rounds
  const text = rounds.map(writeRound).reduce((sofar, round) => `${sofar},${round}`)
  return new Written(`[${text}]`) as unknown as Rounds
}
