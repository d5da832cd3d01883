import { useCallback, useId, useState } from 'react'
import { useCall } from '../../data/useCall.ts'
import { FLAGSHIP } from '../../disciplines/registry.ts'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { DuelList } from '../home/DuelList.tsx'
import { Broadcast } from './Broadcast.tsx'
import { EmptyHall } from './EmptyHall.tsx'

const OTHERS_SHOWN = 5

// Fetched while the duel is being found, as on a duel's own page.
FLAGSHIP.screen()

export default function TvPage() {
  const { data, error, mutate } = useCall(
    'GET /api/lobby',
    {},
    { live: ['lobby'], version: useId() },
  )
  const duels = data?.duels ?? []
  // A duel is seen to its end, even if a better one begins meanwhile.
  const [featured, setFeatured] = useState<string | null>(null)
  if (!featured && duels[0] && !error) setFeatured(duels[0].id)
  const moveOn = useCallback(async () => {
    // Asked afresh: what was last read may still list the duel just seen.
    await mutate()
    setFeatured(null)
  }, [mutate])
  const others = duels.filter(({ id }) => id !== featured).slice(0, OTHERS_SHOWN)

  return (
    <>
      <PageTitle title="Duel TV" className="visually-hidden" />
      {featured ? (
        <Broadcast
          key={featured}
          id={featured}
          listed={duels.some(({ id }) => id === featured)}
          onDone={moveOn}
        >
          {others.length > 0 && (
            <section className="panel" aria-labelledby="others">
              <h2 id="others" className="eyebrow">
                Also under way
              </h2>
              <DuelList duels={others} verb="Watch" />
            </section>
          )}
        </Broadcast>
      ) : data || error ? (
        <EmptyHall failure={error?.message} />
      ) : (
        <Loading>Looking round the hall…</Loading>
      )}
    </>
  )
}
