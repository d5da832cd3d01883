import { dominantOf, incantation, RACK, RACK_IDS, type Setup } from '@wandplay/rules/incantation'
import { markdownTable, percent } from '../markdown.ts'
import { scoreFor, spar } from '../spar.ts'
import { incantationNpc } from './npc.ts'

/** How each wand of the rack fares in seeded default duels, with every kit drawn by chance. */
export function rackStandings(duels: number) {
  const strategies = [incantationNpc, incantationNpc]
  const entries = Array.from({ length: duels }, (_, duel) => {
    const { setup, result } = spar({ discipline: incantation, strategies, seed: `rack ${duel}` })
    return (setup as Setup).duelists.map(({ wands = [] }, seat) => ({
      // Each affinity is on one wand of the rack, and so names it.
      brought: wands.map(dominantOf),
      score: scoreFor(result, seat),
    }))
  }).flat()
  return RACK_IDS.map((id) => {
    const kits = entries.filter(({ brought }) => brought.includes(dominantOf(RACK[id])))
    const score = kits.reduce((sum, kit) => sum + kit.score, 0)
    return { id, kits: kits.length, wins: score / Math.max(1, kits.length) }
  })
}

export const rackTable = (duels: number) =>
  markdownTable(
    ['Wand', 'Kits that held it', 'Wins'],
    rackStandings(duels).map(({ id, kits, wins }) => [`\`${id}\``, kits, percent(wins)]),
  )
