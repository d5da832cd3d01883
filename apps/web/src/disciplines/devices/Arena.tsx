import { deviceTitle, type Figure, feetBetween, REACH, STRIDE } from '@wandplay/rules/devices'
import { Fragment } from 'react'
import type { ArenaProps } from '../../match/screen.ts'
import { type Duelist, SkirmishArena } from '../skirmish/index.ts'
import { AURAS, HELD, TOWER } from './board/art.tsx'
import { beatsOf } from './board/beats.ts'
import { linesOf } from './board/lines.tsx'
import { useRoundSoFar } from './board/useRoundSoFar.ts'
import type { DevicesView } from './board/view.ts'
import { chipsOf, titleOf } from './board/wording.ts'

function duelistOf(figure: Figure, all: readonly Figure[], names: readonly string[]): Duelist {
  const { condition, out, holds, afflictions, tower, unchosen } = figure
  const vitals = unchosen ? null : figure.vitals
  const foes = all.filter(({ side }) => side !== figure.side)
  const feet = Math.min(...foes.map((foe) => feetBetween(figure, foe)))
  return {
    health: vitals ? { left: vitals.hp, max: vitals.full } : condition,
    out,
    sheet: vitals
      ? [titleOf(vitals), ...vitals.devices.map(deviceTitle)].join(' · ')
      : unchosen && 'Brings a calling',
    meters: vitals && (
      <>
        <span>
          AC <b>{vitals.ac}</b>
        </span>
        <span>
          Save <b>{vitals.save}</b>
        </span>
      </>
    ),
    chips: chipsOf(figure, names),
    holds: HELD[holds],
    armoured: vitals
      ? ['fighter', 'cleric'].includes(vitals.calling)
      : !['wand', 'rod', 'staff', 'claws'].includes(holds),
    distance: Math.min(1, Math.max(0, feet - REACH) / STRIDE),
    aura: (
      <>
        {tower !== null && TOWER}
        {afflictions.map(({ kind }) => (
          <Fragment key={kind}>{AURAS[kind]}</Fragment>
        ))}
      </>
    ),
  }
}

export function Arena(props: ArenaProps<DevicesView>) {
  const { names } = props
  const view = useRoundSoFar(props.view)
  const { duelists } = view.scene
  const events = view.rounds.at(-1)?.events ?? []
  const lines = events.flatMap((event) => linesOf(event, names))
  return (
    <SkirmishArena
      {...props}
      view={view}
      duelists={duelists.map((figure) => duelistOf(figure, duelists, names))}
      beats={events.flatMap(beatsOf)}
      lines={view === props.view ? lines : [{ text: <b>Round {view.round} so far</b> }, ...lines]}
      opening="One action a round, and the last side standing wins. Strike, cast, or guess when their great stroke is coming and deflect it."
    />
  )
}
