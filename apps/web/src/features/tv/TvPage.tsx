import type { ShownDuel } from '@wandplay/protocol'
import { useCallback, useId, useState } from 'react'
import { useCall } from '../../data/useCall.ts'
import { FLAGSHIP } from '../../disciplines/registry.ts'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { DuelList } from '../home/DuelList.tsx'
import { Broadcast } from './Broadcast.tsx'
import { EmptyHall } from './EmptyHall.tsx'
import { Rerun } from './Rerun.tsx'

// Fetched while the duel is being found, as on a duel's own page.
FLAGSHIP.screen()

const Others = ({ duels, title }: { duels: ShownDuel[]; title: string }) =>
  duels.length > 0 && (
    <section className="panel" aria-labelledby="others">
      <h2 id="others" className="eyebrow">
        {title}
      </h2>
      <DuelList duels={duels} verb="Watch" />
    </section>
  )

export default function TvPage() {
  const { data, error, mutate } = useCall(
    'GET /api/lobby',
    {},
    { live: ['lobby'], version: useId() },
  )
  const duels = data?.duels ?? []
  // A duel is seen to its end, even if a better one begins meanwhile.
  const [featured, setFeatured] = useState<ShownDuel | null>(null)
  const best = duels.find(({ live }) => live)
  if (!featured && best && !error) setFeatured(best)
  const moveOn = useCallback(async () => {
    // Asked afresh: what was last read may still list the duel just seen.
    const lobby = await mutate()
    setFeatured((seen) => lobby?.duels.find(({ id, live }) => live && id === seen?.id) ?? null)
  }, [mutate])
  const [reruns, setReruns] = useState(0)
  const nextRerun = useCallback(() => setReruns((count) => count + 1), [])

  return (
    <>
      <PageTitle title="Duel TV" className="visually-hidden" />
      {featured ? (
        <Broadcast key={featured.id} duel={featured} onDone={moveOn}>
          {(shown) => (
            <Others title="Also under way" duels={duels.filter(({ id }) => id !== shown)} />
          )}
        </Broadcast>
      ) : error ? (
        <EmptyHall failure={error.message} />
      ) : data ? (
        <Rerun key={reruns} turn={reruns} onDone={nextRerun}>
          <Others title="Waiting for a move" duels={duels} />
        </Rerun>
      ) : (
        <Loading>Looking round the hall…</Loading>
      )}
    </>
  )
}
