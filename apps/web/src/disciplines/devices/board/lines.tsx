import {
  type Effect,
  type Event,
  LIMITS,
  moveTitle,
  narrate,
  roundsOf,
} from '@wandplay/rules/devices'
import type { ReactNode } from 'react'
import { Die, type Line } from '../../skirmish/index.ts'

/** These are left to the round log. */
const UNTOLD: Effect['type'][] = ['moved', 'guard', 'turning', 'vanished', 'disarmed']
const SEQUELS: Effect['type'][] = ['deflected', 'hurt', 'afflicted']

/** A limit is not told if it goes without saying, or if a miss makes it moot. */
function isTold(effect: Effect, index: number, all: readonly Effect[]) {
  const before = all[index - 1]
  if (effect.type !== 'limit') return !UNTOLD.includes(effect.type)
  return effect.limit !== 'spent' && (before?.type !== 'blow' || before.check.passed)
}

/** Whether an effect ends the sentence that a save began. */
const follows = (save?: Effect, effect?: Effect) =>
  save?.type === 'save' &&
  save.against === 'spell' &&
  save.seat === effect?.seat &&
  SEQUELS.includes(effect.type)

/** An effect in a few words. The round log has the full sentences. */
function briefly(
  effect: Effect,
  names: readonly string[],
  before?: Effect,
  after?: Effect,
): ReactNode {
  const name = !follows(before, effect) && <bdi>{names[effect.seat]}</bdi>
  const befell = (text: string) => (
    <>
      {name} <b>{text}</b>.
    </>
  )
  switch (effect.type) {
    case 'spoiled':
      return `Spoiled: ${effect.reason}.`
    case 'blow': {
      const { manner, check } = effect
      return (
        <>
          {manner === 'riposte' && 'Riposte '}
          {manner === 'backstab' && 'Backstab '}
          <Die value={check.roll} sides={20} />
          {!check.passed && ' misses.'}
        </>
      )
    }
    case 'save': {
      const { passed, roll } = effect.check
      const die = <Die value={roll} sides={20} />
      const stop = !follows(effect, after) ? '.' : after?.type === 'deflected' ? ' and' : ':'
      if (effect.against === 'spell')
        return (
          <>
            {name} {die} {passed ? 'saves' : 'fails the save'}
            {stop}
          </>
        )
      return (
        <>
          {die} {passed ? 'gets past Spellcheck' : <b>smothered by Spellcheck</b>}.
        </>
      )
    }
    case 'deflected':
      return befell('deflects it')
    case 'limit':
      return `No deflection: ${LIMITS[effect.limit]}.`
    case 'hurt':
      return befell(`−${effect.damage}`)
    case 'healed':
      return befell(effect.points ? `+${effect.points}` : 'has no wound to heal')
    case 'charmed':
      return befell('is charmed')
    case 'afflicted':
      return befell(`${effect.kind}${effect.rounds ? `, ${roundsOf(effect.rounds)}` : ''}`)
    case 'unmoved':
      return befell('unaffected')
    case 'fell':
      return befell(effect.fate)
    case 'ruled':
      return `Ruled: ${effect.ruling}.`
    default:
      return null
  }
}

export function linesOf(event: Event, names: readonly string[]): Line[] {
  if (event.type === 'initiative' || event.type === 'held') return []
  const { seat } = event
  if (event.type !== 'turn' || !event.move) return [{ seat, text: narrate(event, names).join(' ') }]
  const { move } = event
  const effects = event.effects.filter(isTold)
  const { target = seat } = move
  const aim = names.length > 2 && move.action !== 'cast' && target !== seat && (
    <>
      , <bdi>{names[target]}</bdi>
    </>
  )
  const text = (
    <>
      <bdi>{names[seat]}</bdi>: <i>{move.describe ?? moveTitle(move)}</i>
      {aim}.
      {effects.map((effect, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a turn's effects never change
        <span key={index}> {briefly(effect, names, effects[index - 1], effects[index + 1])}</span>
      ))}
    </>
  )
  return [{ seat, text }]
}
