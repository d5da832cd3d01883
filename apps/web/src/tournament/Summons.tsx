import { isSlow, matchPath } from '@wandplay/protocol'
import { useEffect, useState } from 'react'
import { Link, useLocation } from 'wouter'
import { server } from '../app/server.ts'
import { useLobby } from '../home/useLobby.ts'
import styles from './Summons.module.css'

/** Nobody is taken to a duel twice, so they can step out to look at the standings. */
const entered = new Set<string>()

/** Takes an entrant to their duel from any page, or points to it when they are busy or in no hurry. */
export default function Summons() {
  const [path, navigate] = useLocation()
  const [called, setCalled] = useState<string>()
  const [dismissed, dismiss] = useState<string>()
  // No event tells of the end of a duel that is not on the page, so one on show is checked on.
  const [showing, setShowing] = useState(false)
  const { data, mutate } = useLobby(showing)
  const playing = data?.yours.filter(({ status }) => status === 'playing') ?? []
  const here = playing.find(({ id }) => matchPath(id) === path)
  // A slow duel is announced once, and then waits in the "your move" list.
  const due = playing.filter(
    (duel) => duel.tournament && duel !== here && (!isSlow(duel.clock) || duel.id === called),
  )
  const bound = here
    ? undefined
    : due.find((duel) => !isSlow(duel.clock) && !entered.has(duel.id))?.id
  const hereId = here?.id
  if (showing !== due.length > 0) setShowing(!showing)

  useEffect(() => {
    if (hereId) entered.add(hereId)
    if (bound) navigate(matchPath(bound))
  }, [hereId, bound, navigate])

  useEffect(() => {
    const refresh = () => void mutate()
    const hear = ({ match }: { match: string }) => {
      setCalled(match)
      refresh()
    }
    server.socket.on('called', hear).on('connect', refresh)
    server.open()
    return () => void server.socket.off('called', hear).off('connect', refresh)
  }, [mutate])

  const duel = due.find(({ id }) => id !== dismissed)
  if (!duel || bound) return null
  return (
    <p className={styles.summons} role="alert">
      <Link href={matchPath(duel.id)} onClick={() => setCalled(undefined)}>
        Your duel has begun in <bdi>{duel.tournament?.name}</bdi>
      </Link>
      <button type="button" className="button quiet small" onClick={() => dismiss(duel.id)}>
        Dismiss
      </button>
    </p>
  )
}
