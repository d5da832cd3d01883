import { capitalised } from '../capitalised.ts'
import { sumOf } from '../dice.ts'
import { signed } from '../signed.ts'
import type { Billing, Boon, Cast, Happening, Lingering, Paused, Strike, Throw } from './events.ts'
import { SPELLS } from './formulas.ts'
import { levelName } from './ladder.ts'
import { HELD_AS } from './moves.ts'
import { spellFrom } from './parts.ts'
import { LASTING_ROUNDS, POISE_BONUS, RATTLE_PENALTY } from './spells.ts'
import { tellSpell } from './tell-effect.ts'

type Name = (seat: number) => string

const levels = (count: number) => (count === 1 ? 'a level' : `${count} levels`)

/** A player's own words are always quoted, so that they cannot pass for the story. */
export function titleOf({ spell, own, words }: Billing & { words?: string }): string {
  if (spell) return SPELLS[spell].title
  const given = own ? spellFrom(own).title : words
  return given ? `“${given}”` : 'the spell'
}

const LASTS = `for ${LASTING_ROUNDS} more rounds`

function tellMending(who: string, most: number, mended: number | undefined): string {
  if (mended === undefined) return `${who} mends up to ${levels(most)} of wounds`
  return mended > 0 ? `${who} mends ${levels(mended)} of wounds` : `${who} has no wounds to mend`
}

function tellThrow({ dice, fudged, result }: Throw): string {
  const shown = result === null ? `${signed(sumOf(dice))} on the dice` : levelName(result)
  return fudged ? `${shown} with a Fudge point` : shown
}

function tellPause(event: Paused, who: string): string {
  const title = titleOf(event)
  return {
    braced: `${who} braces.`,
    missed: `${who} misses the round.`,
    begun: `${who} begins ${title}, which needs another round.`,
    disallowed: `The game master disallows ${who}’s ${title}.`,
    'too hard': `${who} cannot try ${title}: it is beyond their power.`,
    'no target': `${who} holds back ${title}: its target has gone.`,
  }[event.why]
}

function tellCast(event: Cast, who: string): string[] {
  const cost = `a level of ${event.toll === 'mana' ? 'Mana' : 'health'}`
  const rolled = `and rolls ${tellThrow(event.roll)}`
  const ending = {
    botched: `and rolls a natural −4: it fails, and costs ${cost}`,
    failed: `${rolled}: it fails`,
    strained: `${rolled}: it works, and costs ${cost}`,
    clean: `${rolled}: it works`,
    perfect: 'and rolls a natural +4: it works',
  }[event.verdict]
  const { own } = event
  const verb = event.improvised && !own ? 'improvises' : 'casts'
  const parts = own ? `. ${tellSpell(spellFrom(own))}` : ''
  return [
    ...(own?.words ? [`“${own.words}” cries ${who}.`] : []),
    `${who} ${verb} ${titleOf(event)} (${levelName(event.difficulty)}${parts}) ${ending}.`,
    ...(event.maddened ? [`Madness takes a level of ${who}’s Willpower.`] : []),
  ]
}

function tellStrike(event: Strike, name: Name): string {
  const { contest, harm, held, mended, penalty = RATTLE_PENALTY } = event
  const title = capitalised(titleOf(event))
  const target = name(event.target)
  const rolls = contest
    ? ` (Magic rolls ${tellThrow(contest.caster)}, ${capitalised(contest.trait)} ${tellThrow(contest.target)})`
    : ''
  const upshot = [
    harm && `${levels(harm)} lost`,
    held && `${HELD_AS[held]} next round`,
    event.rattled && `${signed(-penalty)} Magic next round`,
    event.leeched && mended === undefined && `${name(event.seat)} draws on it`,
    mended && `${name(event.seat)} mends ${levels(mended)}`,
    event.lasts && `and it lingers ${LASTS}`,
  ].filter(Boolean)
  const after = upshot.length > 0 ? `: ${upshot.join(', ')}` : ''
  return {
    hit: `${title} ${harm ? 'hits' : 'overcomes'} ${target}${rolls}${after}.`,
    resisted: `${target} resists ${titleOf(event)}${rolls}.`,
    stopped: `${title} dies on ${target}’s guard: ${signed(POISE_BONUS)} Magic next round.`,
    reflected: `${title} rebounds from ${target}.`,
    breached: `${title} breaks ${target}’s spell${after}.`,
    dispelled: `${title} ends the lasting spell on ${target}.`,
    wasted: `${title} finds nothing of ${target}’s to break.`,
  }[event.outcome]
}

function tellBoon({ effect, seat, target, mended }: Boon, name: Name): string {
  const end = effect.lasts ? `, and it lasts ${LASTS}.` : '.'
  switch (effect.kind) {
    case 'guard':
      return `${name(target)} is guarded against ${effect.against}s${end}`
    case 'mend':
      return tellMending(name(target), effect.levels, mended) + end
    case 'empower':
      return `${name(target)} has ${signed(effect.bonus)} Magic next round${end}`
    case 'story':
      return `It happens as ${name(seat)} described.`
  }
}

function tellLingering({ kind, ended, mended }: Lingering, who: string): string {
  if (ended) return `${who} is rid of the lingering spell.`
  if (kind === 'wound') return `A lingering spell takes a level from ${who}.`
  if (kind === 'mend') return `${tellMending(who, 1, mended)}, by a lasting spell.`
  return `A lasting spell leaves ${who} at ${signed(kind === 'kindle' ? 1 : -1)} Magic next round.`
}

export function narrate(event: Happening, names: readonly string[]): string[] {
  const name: Name = (seat) => names[seat] ?? `Seat ${seat}`
  const who = name(event.seat)
  switch (event.type) {
    case 'pause':
      return [tellPause(event, who)]
    case 'cast':
      return tellCast(event, who)
    case 'strike':
      return [tellStrike(event, name)]
    case 'boon':
      return [tellBoon(event, name)]
    case 'linger':
      return [tellLingering(event, who)]
    case 'pent':
      return [`${who} has held back too long, and pent-up magic takes a level.`]
    case 'coma':
      return [`${who} drops below Terrible, and falls into a coma.`]
    case 'drained':
      return [`${who} is out of Mana, and can cast no more.`]
  }
}
