import { DEFAULT_ROUND_LIMIT, RANK_TITLES } from '@wandplay/rules'
import {
  COMPETITION_TITLES,
  isOpen,
  mayPair,
  type SeenScene,
  soleHolder,
} from '@wandplay/rules/wizardly'

/** What sets a duel apart from those that are solved. Ranks whose perks cancel out do not. */
export function departuresOf(scene: SeenScene): string[] {
  if (!isOpen(scene)) return ['a sheet that only the game master sees']
  const { rules, duelists } = scene
  const [first, second] = duelists
  const perks = soleHolder(duelists, 'skilled') !== null || soleHolder(duelists, 'expert') !== null
  const ranks = `${RANK_TITLES[first.rank]} against ${RANK_TITLES[second.rank]}`
  const limit = rules.roundLimit ?? DEFAULT_ROUND_LIMIT
  return [
    (perks || duelists.some(mayPair)) && `rank perks (${ranks})`,
    first.hp !== second.hp && `unequal HP (${first.hp} against ${second.hp})`,
    duelists.some(({ wand }) => wand > 0) && 'a wand with a plus',
    rules.caldwen && `the ${COMPETITION_TITLES.caldwen} rule`,
    rules.gentlefolk && `the ${COMPETITION_TITLES.gentlefolk} rule`,
    limit < DEFAULT_ROUND_LIMIT && `a round limit of only ${limit}`,
  ].filter((departure) => departure !== false)
}
