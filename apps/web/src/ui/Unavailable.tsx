import type { WandplayError } from '@wandplay/client'
import { DeadEnd } from './Placeholder.tsx'

interface UnavailableProps {
  title: string
  error: WandplayError
  retry(): void
}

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
