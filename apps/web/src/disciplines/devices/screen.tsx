import {
  ACTION_TITLES,
  ACTIONS,
  type Action,
  ENHANCING,
  moveTitle,
  narrate,
} from '@wandplay/rules/devices'
import type { Screen } from '../../match/screen.ts'
import { SeatTerms, Term } from '../../match/Term.tsx'
import { Arena } from './Arena.tsx'
import type { DevicesView } from './board/view.ts'
import { chipsOf, tellFigure } from './board/wording.ts'
import { Moves } from './Moves.tsx'

function Terms({ view, names }: { view: Pick<DevicesView, 'opening'>; names: readonly string[] }) {
  const { rules, duelists } = view.opening
  return (
    <>
      <Term name="To win">Be the last side standing</Term>
      <SeatTerms duelists={duelists} names={names} tell={tellFigure} />
      <Term name="Starting distance">{rules.distance} feet</Term>
      {rules.olderEnhancing && <Term name="Enhancing">{ENHANCING.older}% a plus</Term>}
      {rules.opposedAlignments && <Term name="Supremacy">Also between Law and Chaos</Term>}
      <Term name="Round limit">{rules.roundLimit ?? 'None'}</Term>
    </>
  )
}

const HUES: Partial<Record<Action, 'attack' | 'defence'>> = {
  attack: 'attack',
  cast: 'attack',
  supremacy: 'attack',
  deflect: 'defence',
  shield: 'defence',
  tower: 'defence',
}

export const screen: Screen<DevicesView> = {
  Arena,
  Moves,
  Terms,
  PlayedMove: ({ move }) => <b>{moveTitle(move)}</b>,
  narrate,
  describeScene: ({ scene }, names) =>
    scene.duelists.map((figure, seat) => {
      if (figure.out) return `${names[seat]} is ${figure.fate ?? 'out'}.`
      const states = chipsOf(figure, names).map(({ text }) => text)
      return `${names[seat]}: ${[tellFigure(figure), ...states].join(', ')}.`
    }),
  habits: { moves: ACTIONS.map((move) => ({ move, label: ACTION_TITLES[move], hue: HUES[move] })) },
}
