import { capitalised } from '../capitalised.ts'
import { sumOf } from '../dice.ts'
import { signed } from '../signed.ts'
import type { Boon, Cast, Happening, Paused, Strike, Throw } from './events.ts'
import { levelName } from './ladder.ts'
import { HELD_AS } from './moves.ts'
import { type Effect, POISE_BONUS, RATTLE_PENALTY, SPELLS, type SpellId } from './spells.ts'

type Name = (seat: number) => string

const levels = (count: number) => (count === 1 ? 'a level' : `${count} levels`)

const titleOf = ({ spell, words }: { spell: SpellId | null; words?: string }) =>
  spell ? SPELLS[spell].title : words ? `“${words}”` : 'the spell'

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
  const verb = event.improvised ? 'improvises' : 'casts'
  return [
    `${who} ${verb} ${titleOf(event)} (${levelName(event.difficulty)}) ${ending}.`,
    ...(event.maddened ? [`Madness takes a level of ${who}’s Willpower.`] : []),
  ]
}

function tellStrike(event: Strike, name: Name): string {
  const { contest, harm, held } = event
  const title = capitalised(titleOf(event))
  const target = name(event.target)
  const rolls = contest
    ? ` (Magic rolls ${tellThrow(contest.caster)}, ${capitalised(contest.trait)} ${tellThrow(contest.target)})`
    : ''
  const upshot = [
    harm && `${levels(harm)} lost`,
    held && `${HELD_AS[held]} next round`,
    event.rattled && `${signed(-RATTLE_PENALTY)} Magic next round`,
    event.leeched && `${name(event.seat)} draws on it`,
  ].filter(Boolean)
  const after = upshot.length > 0 ? `: ${upshot.join(', ')}` : ''
  return {
    hit: `${title} ${harm ? 'hits' : 'overcomes'} ${target}${rolls}${after}.`,
    resisted: `${target} resists ${titleOf(event)}${rolls}.`,
    stopped: `${title} dies on ${target}’s guard: ${signed(POISE_BONUS)} Magic next round.`,
    reflected: `${title} rebounds from ${target}.`,
    breached: `${title} breaks ${target}’s spell${after}.`,
    wasted: `${title} finds nothing of ${target}’s to break.`,
  }[event.outcome]
}

function tellBoon({ effect, seat, target }: Boon, name: Name): string {
  switch (effect.kind) {
    case 'guard':
      return `${name(target)} is guarded against ${effect.against}s.`
    case 'mend':
      return `${name(target)} mends up to ${levels(effect.levels)} of wounds.`
    case 'empower':
      return `${name(target)} has ${signed(effect.bonus)} Magic next round.`
    case 'story':
      return `It happens as ${name(seat)} described.`
  }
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
    case 'coma':
      return [`${who} drops below Terrible, and falls into a coma.`]
    case 'drained':
      return [`${who} is out of Mana, and can cast no more.`]
  }
}

const TAKES = {
  words: 'silences',
  gestures: 'binds hands',
  staff: 'takes a staff',
  everything: 'stops all casting',
}

/** What an effect does, short enough for a card. */
export function tellEffect(effect: Effect): string {
  switch (effect.kind) {
    case 'attack':
      return [
        `Harm ${effect.harm}${effect.area ? ' to every foe' : ''}`,
        effect.holds && TAKES[effect.holds],
        effect.rattles && `${signed(-RATTLE_PENALTY)} Magic`,
        effect.leeches && `mends you ${effect.leeches}`,
        effect.form === 'fiend' && 'past any guard',
      ]
        .filter(Boolean)
        .join(', ')
    case 'guard':
      return effect.reflects
        ? `Sends ${effect.against}s back`
        : `Stops ${effect.against}s, for ${signed(POISE_BONUS)} Magic`
    case 'breach':
      return `Harm ${effect.harm}, if it breaks a guard or rite`
    case 'mend':
      return `Mends ${effect.levels} wounds, not strain`
    case 'empower':
      return `${signed(effect.bonus)} Magic next round`
    case 'story':
      return 'As described'
  }
}
