import type { ReviewedChoice } from '@wandplay/protocol'

/** Rounding never turns a duel that is still open into a certainty. */
export function percent(chance: number) {
  const whole = Math.round(chance * 100)
  if (whole === 100 && chance < 1 - 1e-6) return '>99%'
  if (whole === 0 && chance > 1e-6) return '<1%'
  return `${whole}%`
}

/** A change of chance, in percentage points. */
export function points(change: number) {
  const size = Math.abs(change * 100).toFixed(1)
  return size === '0.0' ? '0' : `${change < 0 ? '−' : '+'}${size}`
}

/** The server gives seat 0's chance. */
export const chanceOf = (seat: number, first: number) => (seat === 0 ? first : 1 - first)

export const GRADES: Record<ReviewedChoice['grade'], { title: string; mark: string }> = {
  best: { title: 'Sound', mark: '' },
  inaccuracy: { title: 'Inaccuracy', mark: '?!' },
  mistake: { title: 'Mistake', mark: '?' },
  blunder: { title: 'Blunder', mark: '??' },
}
