import { type Solvable, solvable } from '@wandplay/bots'
import type { Outlook, Player, Problem } from '@wandplay/protocol'
import { type Match, roundOf } from '@wandplay/rules/match'
import type { Needs } from '../../core/core.ts'
import { isAlone } from '../../core/matches/built-ins.ts'
import { forSending } from '../../core/matches/rounds.ts'
import { seatOf } from '../../core/matches/view.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { within } from '../../platform/runtime/time.ts'
import type { Asker } from '../../platform/workers/fair-queue.ts'
import { jsonOf } from '../../platform/workers/written.ts'
import { reviewDuel } from './tasks.ts'

/** How long a request waits for a solution before it is told to come back. */
export const PATIENCE_MS = 5000

class StillSolving extends Refusal {
  constructor() {
    super('analysis.solving', 'The server is still solving this duel. Ask again shortly.')
  }

  override get problem(): Problem {
    return { ...super.problem, retryable: true }
  }
}

const unsolved = (reason: string) => new Refusal('analysis.unsolved', reason)

function solvableOf({ charter, opening, result }: Match): Solvable {
  const verdict = solvable(charter.discipline, opening, charter.referee !== undefined)
  if ('unsolved' in verdict) throw unsolved(verdict.unsolved)
  if (result?.by === 'abort') throw unsolved('This duel was called off, so it has no analysis.')
  return verdict
}

function analysisOf({ library, time }: Needs<'library' | 'time'>, { analyst, variant }: Solvable) {
  return within(
    time,
    PATIENCE_MS,
    () => library.fetch(analyst, variant),
    () => new StillSolving(),
  )
}

const look = ({ matches }: Needs<'matches'>, id: string) =>
  matches.read(id, ({ match, details }) => ({ match, details }))

/** A review, as JSON. */
export async function reviewOf(
  services: Needs<'matches' | 'library' | 'time' | 'workers'>,
  id: string,
  asker: Asker,
) {
  const { match, details } = await look(services, id)
  if (!match.result) {
    throw new Refusal('match.not_over', 'A duel has a review once it is over. Ask again then.')
  }
  const { analyst, variant } = solvableOf(match)
  const { values } = await analysisOf(services, { analyst, variant })
  const names = details.seats.map(({ player }, seat) => player?.name ?? `Seat ${seat}`)
  const { opening, rounds, result } = match
  return services.workers.run(asker, reviewDuel, () => {
    const duel = jsonOf({ opening, rounds: forSending(rounds), result })
    return { discipline: analyst.discipline, variant, values, duel, names }
  })
}

/** Made from the revealed rounds alone, so a locked move cannot show in it. */
export async function outlookOf(
  services: Needs<'matches' | 'library' | 'time'>,
  id: string,
  viewer: Player | null,
): Promise<Outlook> {
  const { match, details } = await look(services, id)
  const { opening, rounds, scene, result, players, turn } = match
  const seat = seatOf(match, viewer)
  if (seat !== null && details.stakes.rated && !result) {
    throw new Refusal('analysis.rated', 'A rated duel is played unaided. Review it afterwards.')
  }
  if (!turn && !result) {
    throw new Refusal('match.not_started', 'A duel has an outlook once every seat is taken.')
  }
  const { analysis } = await analysisOf(services, solvableOf(match))
  const practising = seat !== null && isAlone(players)
  return {
    round: roundOf(match),
    winChance: analysis.winChance({ opening, rounds, result }),
    hint: practising && !result ? analysis.bestMix(scene, seat) : null,
  }
}
