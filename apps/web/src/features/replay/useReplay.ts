import type { View } from '@wandplay/protocol'
import { useEffect, useState } from 'react'
import { useSearchParams } from 'wouter'
import { type ShownMatch, tellRound } from '../../match/narration.ts'
import { useSettled } from '../../ui/useSettled.ts'

const FIRST_STEP_MS = 400
const GESTURES_MS = 1600
const READING_MS_PER_LETTER = 22

/** How long a round stays on show: its gestures, and then its story. */
export const timeToRead = (told: ShownMatch, round: View['rounds'][number]) =>
  GESTURES_MS + tellRound(told, round).length * READING_MS_PER_LETTER

export type ReplayState = ReturnType<typeof useReplay>

/** How many rounds of a replay are shown, kept in the address as `?round=`. */
export function useReplay(told: ShownMatch, first = 0) {
  const { rounds } = told.view
  const length = rounds.length
  const [params] = useSearchParams()
  const [shown, setShown] = useState(
    () => rounds.filter(({ round }) => round <= Number(params.get('round'))).length || first,
  )
  /** How many rounds were shown when play began, or null while paused. */
  const [playedFrom, setPlayedFrom] = useState<number | null>(null)
  const playing = playedFrom !== null && shown < length
  const current = rounds[shown - 1]

  const linger = current && shown !== playedFrom ? timeToRead(told, current) : FIRST_STEP_MS
  useEffect(() => {
    if (!playing) return
    const timer = setTimeout(() => setShown(shown + 1), linger)
    return () => clearTimeout(timer)
  }, [playing, shown, linger])

  // Safari refuses to rewrite the address as often as a scrub would.
  const search = current ? `?round=${current.round}` : ''
  const settled = useSettled(search)
  useEffect(() => history.replaceState(history.state, '', location.pathname + settled), [settled])

  return {
    shown,
    first,
    length,
    playing,
    search,
    title: current ? `Round ${current.round} of ${rounds.at(-1)?.round}` : 'Before the first round',
    goTo(to: number) {
      setPlayedFrom(null)
      setShown(Math.min(Math.max(to, first), length))
    },
    toggle() {
      const from = shown < length ? shown : first
      setShown(from)
      setPlayedFrom(playing ? null : from)
    },
  }
}
