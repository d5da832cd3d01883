import { counted, signed } from '@wandplay/rules'
import {
  DUTY_AFTER,
  EFFECTS,
  KINDS,
  MOVE_TITLES,
  MOVES,
  type Move,
  matchups,
} from '@wandplay/rules/wizardly'
import { MoveGlyph } from '../moves/MoveGlyph.tsx'
import styles from './MoveCards.module.css'

const listOf = (moves: readonly Move[]) => moves.map((move) => MOVE_TITLES[move]).join(', ')

function effectsOn(move: Move, side: 0 | 1) {
  const { prestige, initiative, hits, disarms } = EFFECTS[move]
  const effects = [
    side === 1 && hits && counted(hits, 'hit'),
    prestige[side] && `${signed(prestige[side])} Prestige`,
    initiative[side] && `${signed(initiative[side])} initiative next round`,
    side === 1 && disarms && 'disarmed',
  ]
  return effects.filter(Boolean).join(', ')
}

function MoveCard({ move }: { move: Move }) {
  const { beats, losesTo } = matchups(move)
  const duty = DUTY_AFTER[move]
  const facts = {
    Beats: listOf(beats),
    'Loses to': listOf(losesTo),
    You: effectsOn(move, 0),
    'Your foe': effectsOn(move, 1),
    Duty: duty && (duty === 'attack' ? 'Attack next' : 'Defend next'),
  }
  return (
    <li className={styles.card}>
      <header>
        <MoveGlyph move={move} />
        <h3>{MOVE_TITLES[move]}</h3>
        <span className={KINDS[move]}>{KINDS[move]}</span>
        <kbd>
          <span className="visually-hidden">Key </span>
          {MOVES.indexOf(move) + 1}
        </kbd>
      </header>
      <dl>
        {Object.entries(facts).map(
          ([name, fact]) =>
            fact && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{fact}</dd>
              </div>
            ),
        )}
      </dl>
    </li>
  )
}

export const MoveCards = () => (
  <ul className={styles.cards}>
    {MOVES.map((move) => (
      <MoveCard key={move} move={move} />
    ))}
  </ul>
)
