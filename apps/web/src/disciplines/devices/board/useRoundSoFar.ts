import type { Event, Scene } from '@wandplay/rules/devices'
import { useState } from 'react'
import type { DevicesView } from './view.ts'

/**
 * While a held deflection's question is open, the view with the round so far as its last. That is
 * kept until the reveal, or the stage would go back a round while another holder is asked.
 */
export function useRoundSoFar(view: DevicesView): DevicesView {
  const { round, rounds, desk } = view
  const asked = (view.question ?? desk?.hands.find((hand) => hand?.question)?.question)?.sofar
  const [kept, setKept] = useState({ round, sofar: asked })
  if (asked && asked !== kept.sofar) setKept({ round, sofar: asked })
  const sofar = asked ?? (kept.round === round && !view.result && kept.sofar)
  if (!sofar) return view
  const { events, scene } = sofar as { events: Event[]; scene: Scene }
  const begun = { round, moves: [], salts: [], seals: [], dice: [], answers: [], events, scene }
  return { ...view, scene, rounds: [...rounds, begun] }
}
