import type { WandplayError } from '@wandplay/client'
import type { Outlook, Review, View } from '@wandplay/protocol'
import useSWR, { type SWRConfiguration } from 'swr'
import { server } from './server.ts'

const RETRY_MS = 2000

export const isSolving = (error: WandplayError | undefined) => error?.code === 'analysis.solving'

/** Asks again at a steady pace while the server is solving, and never after a refusal. */
const WHILE_SOLVING: SWRConfiguration = {
  revalidateOnFocus: false,
  shouldRetryOnError: (error: WandplayError) => error.retryable,
  onErrorRetry: (_error, _key, _config, retry) => setTimeout(retry, RETRY_MS),
}

export const useReview = (id: string) =>
  useSWR<Review, WandplayError>(['review', id], () => server.analysis.review(id), WHILE_SOLVING)

/** The last round's outlook stays until the new one comes, so check its `round` where that matters. */
export const useOutlook = ({ id, round, seat }: View) =>
  useSWR<Outlook, WandplayError>(['outlook', id, round, seat], () => server.analysis.outlook(id), {
    ...WHILE_SOLVING,
    keepPreviousData: true,
  })

/** The server gives seat 0's chance. */
export const chanceOf = (seat: number, first: number) => (seat === 0 ? first : 1 - first)
