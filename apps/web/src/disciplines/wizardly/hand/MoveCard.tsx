import { signed } from '@wandplay/rules'
import {
  type Duelist,
  KINDS,
  type Kind,
  MOVE_TITLES,
  MOVES,
  type Move,
  matchups,
  type Play,
  penaltyOf,
  STROKE_PRESTIGE,
  STROKES,
} from '@wandplay/rules/wizardly'
import clsx from 'clsx'
import { CardButton, Hotkey } from '../../../match/CardButton.tsx'
import { MoveGlyph } from '../moves/MoveGlyph.tsx'
import styles from './MoveCard.module.css'
import { dutyAfter, effectsOf } from './wording.ts'

/** Gives a screen reader the pause that the layout gives the eye. */
const Stop = () => <span className="visually-hidden">. </span>

interface MatchupProps {
  label: string
  moves: Move[]
  foreseen: Kind | undefined
  className?: string
}

function Matchup({ label, moves, foreseen, className }: MatchupProps) {
  if (moves.length === 0) return null
  return (
    <span className={clsx(styles.matchup, className)}>
      <i>{label}</i>
      {moves.map((move, index) => (
        <span key={move}>
          {index ? ', ' : ' '}
          <span className={clsx(KINDS[move] === foreseen && styles.foreseen)}>
            {MOVE_TITLES[move]}
          </span>
        </span>
      ))}
      <Stop />
    </span>
  )
}

/** The one thing most worth knowing about playing this move now. */
function noteOn({ fumble, recovers, stroke }: Play) {
  if (fumble) return 'Fumble'
  if (recovers) return 'Recovers'
  if (!stroke) return null
  const { title, moves } = STROKES[stroke.stroke]
  return `${title} ${stroke.complete ? signed(STROKE_PRESTIGE) : `${stroke.step}/${moves.length}`}`
}

interface MoveCardProps {
  move: Move
  duelist: Duelist
  /** The rules' preview of this move. */
  play: Play
  foreseen: Kind | undefined
  /** Set on a move that is already chosen, in place of its preview. */
  mark: string | null
  open: boolean
  onChoose(): void
}

export function MoveCard({ move, duelist, play, foreseen, mark, open, onChoose }: MoveCardProps) {
  const { beats, losesTo, races, cancels } = matchups(move)
  const note = mark ?? (open ? noteOn(play) : null)
  const penalty = open ? penaltyOf(play) : 0
  const urged = play.recovers || (play.stroke?.step ?? 0) > 1
  const duty = !play.fumble && dutyAfter(move)
  const hotkey = String(MOVES.indexOf(move) + 1)
  return (
    <CardButton
      className={clsx(
        styles.card,
        styles[KINDS[move]],
        !mark && play.fumble ? styles.fumble : (mark || urged) && styles.urged,
      )}
      hotkey={hotkey}
      chosen={mark !== null}
      barred={!mark && Boolean(play.fumble)}
      onChoose={open ? onChoose : undefined}
    >
      <MoveGlyph move={move} className={styles.glyph} />
      <span className={styles.title}>
        {MOVE_TITLES[move]}
        <span className="visually-hidden">, {KINDS[move]}. </span>
      </span>
      <Hotkey name={hotkey} className={styles.key} />
      <span className={styles.notes}>
        {note && (
          <span className={styles.note}>
            {note}
            <Stop />
          </span>
        )}
        {penalty !== 0 && (
          <span className={styles.penalty}>
            <span className={styles.wordy}>Repeat </span>
            {signed(penalty)}
            <span className="visually-hidden"> Prestige. </span>
          </span>
        )}
      </span>
      {/* A screen reader has it among the effects. */}
      {duty && (
        <span className={styles.duty} aria-hidden="true">
          then {duty}
        </span>
      )}
      <Matchup label="beats" moves={beats} foreseen={foreseen} />
      <Matchup label="loses to" moves={losesTo} foreseen={foreseen} />
      <Matchup label="dice with" moves={races} foreseen={foreseen} className={styles.wordy} />
      <Matchup label="cancels" moves={cancels} foreseen={foreseen} className={styles.wordy} />
      <span className={styles.effects}>
        {effectsOf(move, duelist).map((effect) => (
          <span key={effect}>
            {effect}
            <Stop />
          </span>
        ))}
      </span>
    </CardButton>
  )
}
