import type { Stakes, View } from '@wandplay/protocol'

const UNRATED = {
  friendly: 'Unrated: it leaves ratings alone.',
  'daily-limit': 'Unrated: these two have reached the daily limit of rated duels with each other.',
  aborted: 'Unrated: it was called off.',
  unplayed: 'Unrated: it was not decided by play.',
  voided: 'Unrated: an administrator voided this result, and its rating changes were undone.',
}

/** From here on, the players are told how few are left. */
const FEW_LEFT = 2

const isPastLimit = (stakes: Stakes) => !stakes.rated && stakes.because === 'daily-limit'

export const wasMadeRated = (stakes: Stakes) => stakes.rated || stakes.because !== 'friendly'

/** A rated duel takes no move until its clock starts. */
export const isHeld = ({ waiting, stakes }: View) => waiting && wasMadeRated(stakes)

export const isNearLimit = (stakes: Stakes) =>
  stakes.rated ? stakes.left <= FEW_LEFT : isPastLimit(stakes)

export const nextWouldNotCount = (stakes: Stakes) =>
  stakes.rated ? stakes.left === 0 : isPastLimit(stakes)

export function tellStakes(stakes: Stakes) {
  if (!stakes.rated) return UNRATED[stakes.because]
  if (stakes.left === 0) return 'Rated, and the last between these two that counts today.'
  if (stakes.left > FEW_LEFT) return 'Rated: it counts for rating and rank.'
  return `Rated. After this one, ${stakes.left} more between these two can count today.`
}

export const labelOf = (stakes: Stakes) =>
  stakes.rated ? 'Rated' : isPastLimit(stakes) ? 'Unrated: daily limit' : 'Unrated'
