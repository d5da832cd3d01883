import { capitalised } from '@wandplay/rules'
import {
  AFFINITIES,
  describeShares,
  editionOf,
  type Figure,
  GENRE_NOUNS,
  heard,
  type Move,
  narrate,
  WORDS,
  wandName,
} from '@wandplay/rules/incantation'
import type { Screen, TermsProps } from '../../match/screen.ts'
import { DuelTerms, Term } from '../../match/Term.tsx'
import { Arena } from './Arena.tsx'
import { Moves } from './hand/Moves.tsx'
import { type DuelView, isFromMemory } from './stage/view.ts'

const healthOf = ({ health, condition }: Figure) =>
  health ? `${health.hp} of ${health.maxHp} HP` : condition

const tellFigure = (figure: Figure) =>
  capitalised(healthOf(figure)) +
  (figure.might ? `, best wand ${Number(figure.might.toFixed(1))}d6` : '')

function Terms(props: TermsProps<DuelView>) {
  const { rules } = props.view.opening
  return (
    <DuelTerms {...props} tell={tellFigure}>
      <Term name="Backfires">
        On a slip{rules.banRepeats && ', on a repeat'}
        {rules.backfire > 0 && `, and on a d30 of ${rules.backfire} or less`}
      </Term>
      {rules.byHeart && (
        <Term name="By heart">Type the words, with no hints and no log. Late ones backfire.</Term>
      )}
      {rules.charges && (
        <Term name="Charges">
          {rules.charges} a {GENRE_NOUNS[rules.genre].toLowerCase()}
        </Term>
      )}
    </DuelTerms>
  )
}

const PlayedMove = ({ move }: { move: Move }) =>
  'words' in move ? <i>{heard(move.words)}</i> : 'draw' in move ? 'Draws a wand' : 'Waits'

const describeScene = ({ scene }: DuelView, names: readonly string[]) =>
  scene.duelists.map((figure, seat) => {
    const facts = [
      healthOf(figure),
      ...figure.marks.map((mark) => `${mark}, and ${editionOf(scene).marks[mark].text}`),
      ...figure.immunities.map((each) => `immune to ${capitalised(each)}`),
      ...figure.wands.flatMap((wand) =>
        wand ? `holds a ${wandName(wand, scene.rules.genre)} of ${describeShares(wand)}` : [],
      ),
    ]
    return `${names[seat]}: ${figure.out ? 'out of the duel' : facts.join('; ')}.`
  })

export const screen: Screen<DuelView> = {
  Arena,
  Moves,
  Terms,
  PlayedMove,
  narrate,
  closesLog: isFromMemory,
  describeScene,
  habits: {
    moves: [
      ...AFFINITIES.map((move) => ({ move, label: WORDS[move][0] })),
      ...['diminius', 'memorium', 'slip', 'draw', 'wait'].map((move) => ({
        move,
        label: capitalised(move),
      })),
    ],
  },
}
