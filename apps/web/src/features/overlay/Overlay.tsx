import './page.css'
import type { View } from '@wandplay/protocol'
import { Suspense, use, useEffect, useState } from 'react'
import { Route, Switch } from 'wouter'
import { useCall } from '../../data/useCall.ts'
import { useFollowedMatch } from '../../data/useFollowedMatch.ts'
import { FLAGSHIP, listingOf } from '../../disciplines/registry.ts'
import { tellResult } from '../../match/narration.ts'
import { RoundBar } from '../../match/RoundBar.tsx'
import { namesOf } from '../../match/seats.ts'
import styles from './Overlay.module.css'

/** Long enough for the last blow to land and the result to be read. */
const LINGER_MS = 12_000

const Quiet = ({ children }: { children: string }) => <p className={styles.quiet}>{children}</p>

function Picture({ view }: { view: View }) {
  const { Arena } = use((listingOf(view.discipline) ?? FLAGSHIP).screen())
  const names = namesOf(view)
  return (
    <div className={styles.picture} inert>
      <div className={styles.bar}>
        {view.result ? (
          <h2 className={styles.result}>{tellResult(view.result, view, names)}</h2>
        ) : (
          <RoundBar view={{ ...view, watchers: 0 }} />
        )}
      </div>
      <div className={styles.arena}>
        {/* No emotes: a spectator would be shown even those of someone whom the streamer blocked. */}
        <Arena view={view} names={names} emote={null} />
      </div>
    </div>
  )
}

/** While the server is away the last picture stays, and no notice interrupts the stream. */
function OfDuel({ id }: { id: string }) {
  const { view, error } = useFollowedMatch(id) ?? {}
  if (error) return <Quiet>{error.message}</Quiet>
  if (view?.status === 'open') return <Quiet>The duel is about to begin</Quiet>
  return <Suspense>{view && <Picture view={view} />}</Suspense>
}

function OfPlayer({ name }: { name: string }) {
  const { data, error } = useCall(
    'GET /api/players/:name/live',
    { params: { name } },
    { live: [`duelist:${name}`] },
  )
  const live = data?.match ?? null
  const [shown, setShown] = useState(live)
  useEffect(() => {
    const timer = setTimeout(() => setShown(live), live ? 0 : LINGER_MS)
    return () => clearTimeout(timer)
  }, [live])

  if (shown) return <OfDuel key={shown} id={shown} />
  if (error && !error.retryable) return <Quiet>{error.message}</Quiet>
  return data && !live && <Quiet>Between duels</Quiet>
}

/** A duel to lay over video. It stands in place of the whole app, and only ever spectates. */
export default function Overlay() {
  return (
    <Switch>
      <Route path="/overlay/duel/:id">{({ id }) => <OfDuel id={id} />}</Route>
      <Route path="/overlay/player/:name">{({ name }) => <OfPlayer name={name} />}</Route>
      <Quiet>There is no such overlay. Check the link.</Quiet>
    </Switch>
  )
}
