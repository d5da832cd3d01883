import { type Solvable, solvable } from '@wandplay/bots'
import type { Outlook, Player, Problem } from '@wandplay/protocol'
import { type Match, roundOf } from '@wandplay/rules/match'
import { isAlone } from '../matches/built-ins.ts'
import { forSending } from '../matches/rounds.ts'
import { seatOf } from '../matches/view.ts'
import { Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'
import type { Asker } from '../workers/fair-queue.ts'
import { jsonOf } from '../workers/written.ts'
import { reviewDuel } from './tasks.ts'

/** How long a request waits for a solution before it is told to come back. */
export const PATIENCE_MS = 5000

class StillSolving extends Refusal {
  constructor() {
    super(409, 'analysis.solving', 'The server is still solving this duel. Ask again shortly.')
  }

  override get problem(): Problem {
    return { ...super.problem, retryable: true }
  }
}

const unsolved = (reason: string) => new Refusal(422, 'analysis.unsolved', reason)

function solvableOf({ charter, opening, result }: Match): Solvable {
  const verdict = solvable(charter.discipline, opening, charter.referee !== undefined)
  if ('unsolved' in verdict) throw unsolved(verdict.unsolved)
  if (result?.by === 'abort') throw unsolved('This duel was called off, so it has no analysis.')
  return verdict
}

function analysisOf({ library, time }: Services, { analyst, variant }: Solvable) {
  let cancel = () => {}
  const tooLong = new Promise<never>((_, reject) => {
    cancel = time.after(PATIENCE_MS, () => reject(new StillSolving()))
  })
  return Promise.race([library.fetch(analyst, variant), tooLong]).finally(cancel)
}

const look = ({ hall }: Services, id: string) =>
  hall.visit(id, (live) => live.read(() => ({ match: live.match, billing: live.billing })))

/** A review, as JSON. */
export async function reviewOf(services: Services, id: string, asker: Asker) {
  const { match, billing } = await look(services, id)
  if (!match.result) {
    throw new Refusal(409, 'match.not_over', 'A duel has a review once it is over. Ask again then.')
  }
  const { analyst, variant } = solvableOf(match)
  const { values } = await analysisOf(services, { analyst, variant })
  const names = billing.seats.map(({ player }, seat) => player?.name ?? `Seat ${seat}`)
  const { opening, rounds, result } = match
  return services.workers.run(asker, reviewDuel, () => {
    const duel = jsonOf({ opening, rounds: forSending(rounds), result })
    return { discipline: analyst.discipline, variant, values, duel, names }
  })
}

/** Made from the revealed rounds alone, so a locked move cannot show in it. */
export async function outlookOf(
  services: Services,
  id: string,
  viewer: Player | null,
): Promise<Outlook> {
  const { match, billing } = await look(services, id)
  const { opening, rounds, scene, result, players, turn } = match
  const seat = seatOf(match, viewer)
  if (seat !== null && billing.stakes.rated && !result) {
    throw new Refusal(
      403,
      'analysis.rated',
      'A rated duel is played unaided. Review it afterwards.',
    )
  }
  if (!turn && !result) {
    throw new Refusal(409, 'match.not_started', 'A duel has an outlook once every seat is taken.')
  }
  const { analysis } = await analysisOf(services, solvableOf(match))
  const practising = seat !== null && isAlone(players)
  return {
    round: roundOf(match),
    winChance: analysis.winChance({ opening, rounds, result }),
    hint: practising && !result ? analysis.bestMix(scene, seat) : null,
  }
}
