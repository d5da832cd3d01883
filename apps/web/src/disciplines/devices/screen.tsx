import {
  ACTION_TITLES,
  ACTIONS,
  type Action,
  ENHANCING,
  moveTitle,
  narrate,
} from '@wandplay/rules/devices'
import type { Screen, TermsProps } from '../../match/screen.ts'
import { DuelTerms, Term } from '../../match/Term.tsx'
import { Arena } from './Arena.tsx'
import type { DevicesView } from './board/view.ts'
import { chipsOf, tellFigure } from './board/wording.ts'
import { Moves } from './Moves.tsx'

function Terms(props: TermsProps<DevicesView>) {
  const { rules } = props.view.opening
  return (
    <DuelTerms {...props} tell={tellFigure}>
      <Term name="Starting distance">{rules.distance} feet</Term>
      {rules.olderEnhancing && <Term name="Enhancing">{ENHANCING.older}% a plus</Term>}
      {rules.opposedAlignments && <Term name="Supremacy">Also between Law and Chaos</Term>}
      {rules.spellLevels === false && <Term name="Spell levels">Anyone may cast any</Term>}
    </DuelTerms>
  )
}

const HUES: Partial<Record<Action, 'attack' | 'defence'>> = {
  attack: 'attack',
  smash: 'attack',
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
