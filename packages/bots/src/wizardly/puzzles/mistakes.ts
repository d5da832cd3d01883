import { sumOf } from '@wandplay/rules'
import { wizardly } from '@wandplay/rules/wizardly'
import { study } from '../habits/study.ts'
import { type Solutions, type StudiedDuel, solvedAmong } from '../past.ts'
import { answerTo, LEAST_MARGIN, type PuzzleScript, puzzleOf } from './puzzle.ts'

/** The solution leaves out the round limit, which begins to matter after this. */
const LAST_ROUND = 40
/** One bad duel should not fill the list. */
const MOST_A_DUEL = 3
const PARTS = 20

/** In steps of 5%, which a player can reckon with. Whatever is left goes to the largest remainders. */
function stated(mix: readonly number[]) {
  const parts = mix.map((share) => Math.floor(share * PARTS))
  const favoured = [...mix.keys()]
    .sort((one, next) => (((mix[next] ?? 0) * PARTS) % 1) - (((mix[one] ?? 0) * PARTS) % 1))
    .slice(0, PARTS - sumOf(parts))
  return parts.map((count, index) => (count + Number(favoured.includes(index))) / PARTS)
}

/**
 * The rounds in which a player missed a clear answer: to the habit that the rival had shown by
 * then, or else to best play. The duels keep their order, and a duel's clearest come first.
 */
export function mistakesIn(duels: readonly StudiedDuel[], solutions: Solutions) {
  return solvedAmong(duels, solutions).flatMap(({ duel, solution }) => {
    const { id, seat, setup } = duel
    const rounds = duel.rounds.slice(0, LAST_ROUND)
    const missed = study(solution, { ...duel, rounds }).rounds.flatMap((round, index) => {
      const { before: scene, moves, dilemmas, reads } = round
      const [played, dilemma] = [moves[seat], dilemmas[seat]]
      const mix = stated(reads[seat]?.expected ?? dilemma.replyMix)
      const answer = answerTo(dilemma, mix, scene, seat)
      if (!played || !answer || answer.margin < LEAST_MARGIN || answer.best === played) return []
      return { ...answer, index, scene, dilemma, mix, played }
    })
    return missed
      .sort((one, next) => next.margin - one.margin)
      .slice(0, MOST_A_DUEL)
      .map(({ index, played, ...posed }) => {
        const script: PuzzleScript = {
          discipline: 'wizardly',
          rulesVersion: wizardly.version,
          ...setup,
          rounds: rounds
            .slice(0, index)
            .map(({ moves, dice }) => ({ moves, dice: dice.map(({ value }) => value) })),
        }
        return { match: id, round: index + 1, played, puzzle: puzzleOf({ ...posed, script, seat }) }
      })
  })
}
