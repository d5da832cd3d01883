import { useNow } from '../../ui/useNow.ts'

/** Minutes and seconds since a moment, ticking. */
export function Waited({ since }: { since: number }) {
  const now = useNow(500)
  const seconds = Math.max(0, Math.floor((now - since) / 1000))
  return (
    <span className="numerals">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  )
}
