import useSWR from 'swr'
import { server } from './server.ts'

const REFRESH_MS = 5000

/** The lobby, fetched again every few seconds while it is `live`. */
export const useLobby = (live: boolean) =>
  useSWR('lobby', () => server.lobby(), {
    refreshInterval: live ? REFRESH_MS : 0,
    // Someone who comes straight back from making a duel expects to find it here.
    dedupingInterval: 0,
    onErrorRetry: (_error, _key, _config, retry) => setTimeout(retry, REFRESH_MS),
  })
