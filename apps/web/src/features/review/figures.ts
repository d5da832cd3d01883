import type { ReviewedChoice } from '@wandplay/protocol'

/** A change of chance, in percentage points. */
export function points(change: number) {
  const size = Math.abs(change * 100).toFixed(1)
  return size === '0.0' ? '0' : `${change < 0 ? '−' : '+'}${size}`
}

export const GRADES: Record<ReviewedChoice['grade'], { title: string; mark: string }> = {
  best: { title: 'Sound', mark: '' },
  inaccuracy: { title: 'Inaccuracy', mark: '?!' },
  mistake: { title: 'Mistake', mark: '?' },
  blunder: { title: 'Blunder', mark: '??' },
}
