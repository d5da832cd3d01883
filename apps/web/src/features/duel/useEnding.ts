import type { View } from '@wandplay/protocol'
import useSWRImmutable from 'swr/immutable'

/**
 * The result's panel, fetched after the first round: no duel needs it to begin. Not `lazy`, which
 * would leave a gap after the last blow even when its script has long arrived.
 */
export function useEnding({ rounds, result }: View) {
  const wanted = rounds.length > 0 || result !== null
  const { data, error } = useSWRImmutable(wanted && 'ending', () => import('./Ending.tsx'))
  if (result && error) throw error
  return data?.Ending
}
