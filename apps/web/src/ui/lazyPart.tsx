import { type ComponentType, lazy, Suspense } from 'react'

/** A part that is fetched only when shown. If it fails to arrive, the page goes on without it. */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  const Part = lazy(() => load().catch(() => ({ default: () => null })))
  return (props: Props) => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  )
}
