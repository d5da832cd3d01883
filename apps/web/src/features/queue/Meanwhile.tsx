import type { ClockName } from '@wandplay/protocol'
import clsx from 'clsx'
import { usePlayer } from '../../data/identity.ts'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { useBoard } from '../../data/useBoard.ts'
import { useHosting } from '../../data/useHosting.ts'
import type { Listing } from '../../match/screen.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import styles from './QueuePage.module.css'

const POSTINGS = [
  {
    clock: 'standard',
    verb: 'Post a live challenge',
    hint: 'It stays on the board after you leave.',
  },
  { clock: 'days2', verb: 'Post a slow challenge', hint: 'The same, at two days a round.' },
] as const

/** Rated challenges that outlast the tab, as a seek does not. */
function Postings({ discipline }: { discipline: string }) {
  const me = usePlayer()
  const { data, mutate } = useBoard()
  const { act, busy, failure } = useAct()
  const own = data?.challenges.filter(
    (each) => each.host.id === me?.id && each.rated && each.discipline === discipline,
  )

  async function post(clock: ClockName) {
    await server.call('POST /api/matches', {
      body: { discipline, clock, rated: true, posted: true },
    })
    await mutate()
  }

  return (
    <>
      {POSTINGS.map(({ clock, verb, hint }) => {
        const posted = own?.some((each) => each.clock === clock)
        return (
          <div key={clock}>
            <Button look="" off={busy || posted} onClick={() => act(() => post(clock))}>
              {verb}
            </Button>
            <small aria-live="polite">
              {posted ? 'Posted. You will be told if it is taken.' : hint}
            </small>
          </div>
        )
      })}
      <Failure message={failure} />
    </>
  )
}

/** What else there is to do, none of which ends a seek. */
export function Meanwhile({ listing, waiting }: { listing: Listing; waiting: boolean }) {
  const { host, busy, failure } = useHosting()
  const { id: discipline, practice } = listing
  return (
    <section className={clsx('panel', styles.meanwhile)}>
      <h2>{waiting ? 'Meanwhile' : 'Warm up first'}</h2>
      {waiting && (
        <p className="soft">
          You keep your place, and are called to the floor when an opponent is found.
        </p>
      )}
      {waiting && <Postings discipline={discipline} />}
      <div>
        <Button
          look=""
          off={busy}
          onClick={() => host({ discipline, opponent: practice.opponent, perks: false })}
        >
          Practise with {practice.name}
        </Button>
        <small>No clock, and it leaves your rating alone.</small>
      </div>
      <Failure message={failure} />
    </section>
  )
}
