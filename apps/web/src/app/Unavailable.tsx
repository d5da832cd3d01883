import type { WandplayError } from '@wandplay/client'
import { DeadEnd } from './Interlude.tsx'

interface UnavailableProps {
  title: string
  error: WandplayError
  retry(): void
}

/** For SWR: a refusal, such as of an unknown name, will not change by being asked again. */
export const WHILE_RETRYABLE = { shouldRetryOnError: (error: WandplayError) => error.retryable }

/** In place of a page whose matter could not be fetched. */
export const Unavailable = ({ title, error, retry }: UnavailableProps) => (
  <DeadEnd title={title} message={error.message}>
    {error.retryable ? (
      <button type="button" className="button primary" onClick={() => retry()}>
        Try again
      </button>
    ) : null}
  </DeadEnd>
)
