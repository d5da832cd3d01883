/** A chance as a whole percentage, which says 0% and 100% only of what is certain. */
export function percent(chance: number) {
  const whole = Math.round(chance * 100)
  // Chances are sums of fractions, so a certainty can be off in the last bits.
  if (whole === 100 && chance < 1 - 1e-6) return '>99%'
  if (whole === 0 && chance > 1e-6) return '<1%'
  return `${whole}%`
}
