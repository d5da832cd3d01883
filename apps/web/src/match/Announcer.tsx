import type { Emote, Emoted } from '@wandplay/protocol'
import { type ShownMatch, tellResult, tellRound } from './narration.ts'
import { listNames } from './seats.ts'

const TEASES: Record<Emote, string> = {
  flick: 'sends a harmless flick',
  poke: 'sends a poke in the nose',
  slap: 'sends a harmless slap',
}

function tellState(told: ShownMatch) {
  const { screen, view, names } = told
  if (view.status === 'open') return ''
  const last = view.rounds.at(-1)
  return [
    last ? tellRound(told, last) : view.result ? '' : 'The duel begins.',
    ...screen.describeScene(view, names),
    view.result ? tellResult(view.result, view, names) : `Round ${view.round}.`,
  ].join(' ')
}

function tellTurn({ view: { seat, locked, question }, names, screen }: ShownMatch) {
  const others = locked.flatMap((isLocked, other) => (isLocked && other !== seat ? [other] : []))
  if (!question) return others.length > 0 && `${listNames(names, others)} locked in.`
  const sofar = question.sofar?.events.flatMap((event) => screen.narrate(event, names)) ?? []
  return [...sofar, question.prompt].join(' ')
}

/** Reads the duel aloud. The keys make each round's lines new, even if their words are the same. */
export function Announcer({ emote, ...told }: ShownMatch & { emote: Emoted | null }) {
  const { view, names } = told
  return (
    <div className="visually-hidden" role="log" aria-live="polite" aria-label="Commentary">
      <p key={`state ${view.round}`}>{tellState(told)}</p>
      <p key={`turn ${view.round}`}>{tellTurn(told)}</p>
      <p key={`ruling ${view.table?.rulings.length}`}>{view.table?.rulings.at(-1)?.text}</p>
      <p>{emote && `${names[emote.seat]} ${TEASES[emote.emote]}.`}</p>
    </div>
  )
}
