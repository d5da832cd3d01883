import type { WandplayError } from '@wandplay/client'
import { Button } from './Button.tsx'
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
      <Button look="primary" onClick={() => retry()}>
        Try again
      </Button>
    ) : null}
  </DeadEnd>
)
