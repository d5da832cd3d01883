/** How a duelist looks, which is all that others learn of a veiled one's health. */
export type Condition = 'unhurt' | 'hurt' | 'badly hurt' | 'near collapse' | 'down'

export function conditionOf(shareLeft: number): Condition {
  if (shareLeft >= 1) return 'unhurt'
  if (shareLeft > 0.5) return 'hurt'
  if (shareLeft > 0.25) return 'badly hurt'
  return shareLeft > 0 ? 'near collapse' : 'down'
}
