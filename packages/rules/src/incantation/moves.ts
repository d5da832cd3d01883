import { foesOf } from '../skirmish/sides.ts'
import { attemptOf, isBanned, isHeld, readyWands, spellsOf } from './casting.ts'
import { type Duel, type Duelist, duelistAt } from './duel.ts'
import { editionOf } from './editions.ts'
import { websOn } from './marks.ts'
import type { Cast, Move } from './sheet.ts'
import { chargesLeft, type Shares, type Wand } from './wand.ts'
import { MEMORIUM, phraseOf, readWords, type Spell } from './words.ts'

const MAX_CASTS_LISTED = 36
const MAX_DRAWS_LISTED = 6

const notYours = (wand: number, { wands }: Duelist) =>
  `wand ${wand} is not yours: you carry ${wands.length}, counted from 0`

function objectionToCast(duel: Duel, duelist: Duelist, { wand, target, intent }: Cast) {
  if (intent !== undefined && !duel.rules.refereed) {
    return 'only a game master can rule on an intent, and this duel has none'
  }
  if (duelist.combatMagic <= 0) return 'casting in combat takes a combat magic level above 0'
  if (target !== undefined && !duel.duelists[target]) return `there is no seat ${target}`
  if (target !== undefined && duel.duelists[target]?.out) return `seat ${target} is out of the duel`
  if (wand === undefined) {
    return readyWands(duelist).length ? null : 'no wand in your hands has a charge'
  }
  const named = duelist.wands[wand]
  if (!named) return notYours(wand, duelist)
  if (!duelist.held.includes(wand)) return `wand ${wand} is not in your hand; draw it first`
  return chargesLeft(named) === 0 ? `wand ${wand} has no charges left` : null
}

/** Never objects to the words: a slip backfires. */
export function objection(duel: Duel, seat: number, move: Move): string | null {
  const duelist = duelistAt(duel, seat)
  if ('words' in move) return objectionToCast(duel, duelist, move)
  if ('wait' in move) return null
  if (!duelist.wands[move.draw]) return notYours(move.draw, duelist)
  if (duelist.held.includes(move.draw)) return `wand ${move.draw} is already in your hand`
  if (move.stow !== undefined && !duelist.held.includes(move.stow)) {
    return `wand ${move.stow} is not in your hand`
  }
  return websOn(duelist.marks) ? 'you cannot draw a wand while webs hold you' : null
}

const LISTED = new WeakMap<Shares, Spell[]>()

function spellsListed(wand: Wand) {
  const spells = LISTED.get(wand.shares) ?? spellsOf(wand, 2)
  LISTED.set(wand.shares, spells)
  return spells
}

/** Some sound incantations, aimed at the first foe or to steady oneself, and then the other moves. */
export function choices(duel: Duel, seat: number): Move[] {
  const duelist = duelistAt(duel, seat)
  if (isHeld(duel, duelist.marks)) return [{ wait: true }]
  const [foe = seat] = foesOf(duel.duelists, seat)
  const recall = { words: MEMORIUM, target: foe }
  const casts = attemptOf(duel, seat, duelist, recall)?.is === 'spell' ? [recall] : []
  const listed: string[] = []
  for (const { wand } of duelist.combatMagic > 0 ? readyWands(duelist) : []) {
    for (const spell of spellsListed(wand)) {
      const { phrase, effects } = editionOf(duel).entryOf(spell)
      if (listed.includes(phrase) || isBanned(duel, duelist, spell)) continue
      listed.push(phrase)
      const own = spell.aimed && effects.includes('steady')
      casts.push({ words: phraseOf(spell), target: own ? seat : foe })
    }
  }
  const draws = duelist.wands
    .map((_, draw) => ({ draw }))
    .filter((move) => !objection(duel, seat, move))
  return [...casts.slice(0, MAX_CASTS_LISTED), ...draws.slice(0, MAX_DRAWS_LISTED), { wait: true }]
}

/** A spell counts as the affinity of its primary word. */
export function habitsOf(move: Move): string[] {
  if (!('words' in move)) return ['draw' in move ? 'draw' : 'wait']
  const reading = readWords(move.words)
  if (typeof reading === 'object') return [reading.lead ?? 'diminius']
  return [reading === 'memorium' ? reading : 'slip']
}
