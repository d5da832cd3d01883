import type { WandplayError } from '@wandplay/client'
import type { View } from '@wandplay/protocol'
import { useCall } from './useCall.ts'

/** It is retryable, so the call is made again until the duel is solved. */
export const isSolving = (error: WandplayError | undefined) => error?.code === 'analysis.solving'

/** The last round's outlook stays until the new one comes, so check its `round` where that matters. */
export const useOutlook = ({ id, round, seat }: View) =>
  useCall(
    'GET /api/matches/:id/outlook',
    { params: { id } },
    { version: [round, seat], keepPreviousData: true, revalidateOnFocus: false },
  )

/** The server gives seat 0's chance. */
export const chanceOf = (seat: number, first: number) => (seat === 0 ? first : 1 - first)
