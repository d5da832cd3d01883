import type { Dice } from '@wandplay/rules'
import { asSeat, KINDS, type SeenScene } from '@wandplay/rules/wizardly'
import type { Bot, Briefing, Strategy } from '../bot.ts'
import { wizardlyAnalyst } from './analyst.ts'
import { draw } from './dilemma.ts'
import { Mind, type PastDuel, type Temper } from './mind.ts'
import { ARCHMAGE, MENTALIST } from './names.ts'
import { search } from './search.ts'
import { duelOf, type WizardlyView } from './view.ts'

/** An opponent is stalling after this many rounds with no attack, or this many in all. */
const PASSIVE_ROUNDS = 6
const LONG_DUEL = 30
/** What the Archmage will stake of its own, since stalling need not give anything away. */
const ANTE = 0.002

/** Plays the solution. Against stalling, which the round limit can reward, it presses with its winnings. */
const patient: Temper = ({ winnings, faced }) => {
  const attacked = faced.findLastIndex((move) => move && KINDS[move] === 'attack') + 1
  const stalled = faced.length - attacked >= PASSIVE_ROUNDS || faced.length >= LONG_DUEL
  return stalled ? ANTE + winnings : null
}

/** Sound play can be predicted about this well. Anything above it is a habit. */
const SOUND_SURENESS = 0.45
const MENTALIST_ANTE = 0.01
const DUELS_REMEMBERED = 10

/** Stakes more the better it has been reading. Out-guessed, it has nothing to stake. */
const bold: Temper = ({ winnings, sureness }) => {
  const stake = MENTALIST_ANTE + winnings + Math.max(0, sureness - SOUND_SURENESS)
  return stake > 0 ? stake : null
}

/** The best mix of a shallow search, which needs no study and suits any rules. */
export const searcher: Strategy = {
  choose(view: WizardlyView, roll: Dice) {
    const { picks, mix } = search(duelOf(view), asSeat(view.seat), view.secret?.foresight)
    return draw(picks, mix, roll)
  },
}

async function mindFor(temper: Temper, { opening, library }: Briefing, past?: PastDuel[]) {
  const verdict = wizardlyAnalyst.classify(opening)
  const solved = 'variant' in verdict && (await library.consult(wizardlyAnalyst, verdict.variant))
  return new Mind(temper, solved ? solved.solution : null, opening as SeenScene, past)
}

const ponder = (puzzle: Parameters<typeof search>) => search(...puzzle)

export const archmage = {
  ...ARCHMAGE,
  ...searcher,
  discipline: 'wizardly',
  ponder,
  study: (briefing) => mindFor(patient, briefing),
} satisfies Bot

export const mentalist = {
  ...MENTALIST,
  ...searcher,
  discipline: 'wizardly',
  ponder,
  study: async (briefing) =>
    mindFor(bold, briefing, (await briefing.pastDuels(DUELS_REMEMBERED)) as PastDuel[]),
} satisfies Bot
