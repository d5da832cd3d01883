import { matchPath, type OwnDuel } from '@wandplay/protocol'
import { useEffect, useRef, useState } from 'react'
import { useLocation } from 'wouter'
import { server } from '../../data/server.ts'
import {
  type FetchedTurns,
  isHere,
  isPressing,
  useTurns,
  waitingElsewhere,
} from '../../data/useTurns.ts'
import { withAlerts } from './withAlerts.ts'

const EVENTS = ['turn', 'called', 'connect'] as const

/** No event tells of the moves in a fast duel, so one that is being played elsewhere is asked after. */
const POLL_MS = 5000

/** Not the duel that the player has just come from, since they saw it turn. */
const isNew = ({ id, round }: OwnDuel, before: FetchedTurns) =>
  matchPath(id) !== before.path &&
  !before.duels.some((old) => old.id === id && old.round === round && old.waitsOn === 'you')

/** Keeps the list of turns current, and gives the duel on another page that needs the player most. */
export function useTurnWatch() {
  const [path] = useLocation()
  const polling = useTurns().data?.duels.some((duel) => isPressing(duel) && !isHere(duel))
  const { data, mutate } = useTurns({
    refreshInterval: polling ? POLL_MS : 0,
    refreshWhenHidden: true,
  })
  const before = useRef(data)
  const [turned, setTurned] = useState<string[]>([])

  // biome-ignore lint/correctness/useExhaustiveDependencies: each new page looks again
  useEffect(() => {
    const refresh = () => void mutate()
    refresh()
    for (const event of EVENTS) server.socket.on(event, refresh)
    server.open()
    withAlerts(({ readySound }) => readySound())
    return () => {
      for (const event of EVENTS) server.socket.off(event, refresh)
      setTurned([])
    }
  }, [mutate, path])

  useEffect(() => {
    const earlier = before.current
    before.current = data
    const fresh = earlier && waitingElsewhere(data).filter((duel) => isNew(duel, earlier))
    if (!fresh?.length) return
    setTurned((ids) => [...ids, ...fresh.map(({ id }) => id)])
    for (const duel of fresh) withAlerts(({ alertTo }) => alertTo(duel))
  }, [data])

  return {
    duel: waitingElsewhere(data).find((duel) => isPressing(duel) || turned.includes(duel.id)),
    dismiss: () => setTurned([]),
  }
}
