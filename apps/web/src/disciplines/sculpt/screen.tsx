import {
  type Figure,
  moveTitle,
  narrate,
  placesIn,
  RANGE_TITLES,
  SCORE_TITLES,
  SCORES,
  TAG_NAMES,
  TAGS,
} from '@wandplay/rules/sculpt'
import type { Screen, TermsProps } from '../../match/screen.ts'
import { DuelTerms, Term } from '../../match/Term.tsx'
import { Arena } from './Arena.tsx'
import type { SculptView } from './board/view.ts'
import { Moves } from './Moves.tsx'

function tellFigure({ vitals, condition }: Figure) {
  if (!vitals) return condition
  const scores = SCORES.map((score) => `${SCORE_TITLES[score]} ${vitals.now[score]}`)
  return [...scores, `Armor ${vitals.armor}`, `${vitals.free} slots free`].join(', ')
}

function Terms(props: TermsProps<SculptView>) {
  const { rules } = props.view.opening
  return (
    <DuelTerms {...props} tell={tellFigure}>
      <Term name="Starting range">{RANGE_TITLES[rules.range]}</Term>
    </DuelTerms>
  )
}

export const screen: Screen<SculptView> = {
  Arena,
  Moves,
  Terms,
  PlayedMove: ({ move }) => <b>{moveTitle(move)}</b>,
  narrate,
  describeScene: ({ scene }, names) =>
    scene.duelists.map((figure, seat) => {
      if (figure.out) return `${names[seat]} is out.`
      const where = `in place ${figure.place + 1} of ${placesIn(figure)}`
      const marks = [...figure.marks, ...(figure.hungBack ? ['wavering'] : [])]
      return `${names[seat]}: ${[tellFigure(figure), ...marks, where].join(', ')}.`
    }),
  habits: {
    moves: [
      { move: 'cast', label: 'Plain bolt', hue: 'attack' },
      ...TAG_NAMES.map((move) => ({ move, label: TAGS[move].title, hue: 'attack' as const })),
      { move: 'strike', label: 'Strike', hue: 'attack' },
      { move: 'trick', label: 'Trick' },
      { move: 'guard', label: 'Guard', hue: 'defence' },
      { move: 'step', label: 'Step', hue: 'defence' },
      { move: 'wait', label: 'Wait' },
    ],
  },
}
