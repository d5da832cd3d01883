import { useTournaments } from '../../data/useTournament.ts'
import { TournamentList } from '../tournament/TournamentList.tsx'
import { eventsIn } from './nextEvents.ts'

export function Events() {
  const { data } = useTournaments()
  return data && <TournamentList title="Now and next" tournaments={eventsIn(data)} />
}
