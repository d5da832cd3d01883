import type { PlayedRound } from '../match/match.ts'
import type { Result } from '../result.ts'
import { ensure, Flaw, same } from './flaw.ts'
import type { DoubtedRecord, SoundRecord } from './verify.ts'

/** One thing that a client saw or did while a match was still open. */
export type Sighting =
  | { of: 'seed'; seedHash: string; round: number }
  | { of: 'opening'; scene: unknown }
  | { of: 'seal'; round: number; seat: number; seal: string }
  | { of: 'reveal'; played: PlayedRound }
  /** Entropy that it sent, whether or not the server took it. */
  | { of: 'entropy'; value: string }
  /** A move of its own that the server acknowledged. */
  | { of: 'move'; round: number; seat: number; move: unknown }

/** The finished match as the client shows it. */
interface Shown {
  id: string
  seedHash: string
  rounds: readonly PlayedRound[]
  result: Result | null
}

/** How much of a record the sightings bear out. */
export interface Coverage {
  finding: 'sound'
  signer: string
  /** A table's record without its sheets, which could not be played again. */
  partial: boolean
  /** Real dice, which nothing can prove. */
  typedDice: number
  /** The round being played when the seed's hash was first seen, or null if only after the end. */
  since: number | null
  rounds: number
  reveals: number
  /** Others' seals that were seen while closed, and later opened. */
  seals: number
  ownMoves: number
  ownEntropy: boolean
}

/** Holds a sound record to what a client saw. A server can forge the one, but not the other. */
export function checkSightings(
  sound: SoundRecord,
  shown: Shown,
  sightings: readonly Sighting[],
): Coverage | DoubtedRecord {
  const { record, signer } = sound
  try {
    ensure(record.id === shown.id, 'the record is of another duel')
    for (const sighting of sightings) checkSighting(sound, sighting, sightings)
    ensure(
      (['seedHash', 'rounds', 'result'] as const).every((part) => same(record[part], shown[part])),
      'the record differs from the duel as it is shown',
    )
    return weigh(sound, sightings)
  } catch (flaw) {
    if (!(flaw instanceof Flaw)) throw flaw
    return { finding: 'flawed', cause: flaw.message, signer }
  }
}

const only = <Of extends Sighting['of']>(of: Of, sightings: readonly Sighting[]) =>
  sightings.filter((sighting): sighting is Extract<Sighting, { of: Of }> => sighting.of === of)

const wasSent = (value: string | undefined, sightings: readonly Sighting[]) =>
  only('entropy', sightings).some((sent) => sent.value === value)

/** The round that opened a lock. None did if the duel ended first, or the seat left it. */
function opening({ record, owing }: SoundRecord, { round, seat }: { round: number; seat: number }) {
  ensure(round <= record.rounds.length + 1, `round ${round} was played, but is not in the record`)
  return owing[round - 1]?.includes(seat) ? record.rounds[round - 1] : undefined
}

function checkSighting(sound: SoundRecord, seen: Sighting, all: readonly Sighting[]) {
  const { record, discipline, opening: start } = sound
  switch (seen.of) {
    case 'seed':
      return ensure(seen.seedHash === record.seedHash, 'the seed is not the one that was promised')
    case 'opening':
      return ensure(
        !start || same(seen.scene, start.scene),
        'the set-up is not the one that the duel began with',
      )
    case 'reveal':
      return ensure(
        same(seen.played, record.rounds[seen.played.round - 1]),
        `round ${seen.played.round} is not as it was revealed`,
      )
    case 'seal': {
      const played = opening(sound, seen)
      return ensure(
        !played || played.seals[seen.seat] === seen.seal,
        `round ${seen.round}: a move was changed after it was locked`,
      )
    }
    case 'move': {
      const { round, seat, move } = seen
      const played = opening(sound, seen)
      ensure(
        !played || same(played.moves[seat], discipline.move.safeParse(move).data),
        `round ${round}: your move is not the one that you sent`,
      )
      // Entropy from an earlier round may have come from the same player's other device.
      const given = record.entropy[seat]
      return ensure(
        given && (given.round < round || (given.round === round && wasSent(given.value, all))),
        'the dice leave out the random share that was sent with your move',
      )
    }
  }
}

function weigh(sound: SoundRecord, sightings: readonly Sighting[]): Coverage {
  const { record, signer } = sound
  const opened = (of: 'seal' | 'move') =>
    new Set(
      only(of, sightings)
        .filter((lock) => opening(sound, lock))
        .map(({ round, seat }) => `${round} ${seat}`),
    )
  const own = opened('move')
  const arrivals = only('seed', sightings).map(({ round }) => round)
  return {
    finding: 'sound',
    signer,
    partial: record.table?.partial ?? false,
    typedDice: record.rounds.flatMap(({ dice }) => dice).filter(({ typed }) => typed).length,
    since: arrivals.length > 0 ? Math.min(...arrivals) : null,
    rounds: record.rounds.length,
    reveals: new Set(only('reveal', sightings).map(({ played }) => played.round)).size,
    seals: [...opened('seal')].filter((lock) => !own.has(lock)).length,
    ownMoves: own.size,
    ownEntropy: record.entropy.some((given) => wasSent(given?.value, sightings)),
  }
}
