import { playRound } from '../bout.ts'
import type { Dice } from '../dice.ts'
import { lockedMove, type Match, type Turn } from './match.ts'
import { roundDice } from './seals.ts'

/** The round in sentences, if the wanted die showed `face`. Later dice and answers are made up. */
function tellRoundWith({ charter: { discipline }, setup }: Match, turn: Turn, face: number) {
  const names = setup.duelists.map(({ name }, seat) => name ?? `Seat ${seat + 1}`)
  const answers = [...turn.answers]
  for (;;) {
    const known = [...turn.thrown, face]
    // Never the match's own seed, whose dice the game master may yet call on.
    const madeUp = roundDice('', [], 0)
    const roll: Dice = (sides) => known.shift() ?? madeUp(sides)
    const played = playRound(discipline, turn.bout, turn.locks.map(lockedMove), { roll, answers })
    if (!('question' in played))
      return played.events.flatMap((event) => discipline.narrate(event, names))
    answers.push(played.question.options[0])
  }
}

/** What a real die is for: the first sentence that differs between its lowest and highest face. */
export function hintAtDie(match: Match, turn: Turn, sides: number) {
  const [lows, highs] = [tellRoundWith(match, turn, 1), tellRoundWith(match, turn, sides)]
  const fork = lows.findIndex((sentence, place) => sentence !== highs[place])
  const [low, high] = [lows[fork], highs[fork]]
  return low && high ? { low, high } : null
}
