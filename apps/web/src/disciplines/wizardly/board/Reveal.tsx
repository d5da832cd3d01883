import { signed } from '@wandplay/rules'
import {
  COMPETITION_TITLES,
  DISGRACE_AT,
  type Exchange,
  narrate,
  PRESTIGE_TO_WIN,
  REPEAT_PRESTIGE,
  type Rules,
  type Seat,
} from '@wandplay/rules/wizardly'
import clsx from 'clsx'
import { tellTakeBack } from '../../../match/telling.ts'
import { Die } from '../../../scene/Die.tsx'
import { MoveGlyph } from '../moves/MoveGlyph.tsx'
import styles from './Reveal.module.css'
import type { DuelView } from './view.ts'

/** A seat's sigil, with its deciding die. The sentences beside it say the same, ties included. */
function Shown({ exchange: { plays, outcome }, seat }: { exchange: Exchange; seat: Seat }) {
  const move = plays[seat]?.move
  const won = outcome.type === 'success' && outcome.seat === seat
  const initiative =
    outcome.type === 'success' && outcome.by === 'initiative' ? outcome.initiative : null
  const roll = initiative?.throws.at(-1)?.[seat]
  const modifier = initiative?.modifiers[seat]
  return (
    <div className={styles.shown} aria-hidden="true">
      {move && <MoveGlyph move={move} className={won ? undefined : styles.beaten} />}
      {roll && (
        <span className={styles.roll}>
          <Die value={roll} />
          {modifier ? signed(modifier) : null}
        </span>
      )}
    </div>
  )
}

function Terms({ rules }: { rules: Rules }) {
  const penalty = `${signed(REPEAT_PRESTIGE)} for`
  return (
    <p className={styles.terms}>
      Both duelists choose in secret. Reach <b>{signed(PRESTIGE_TO_WIN)} Prestige</b> or <b>stun</b>{' '}
      your opponent to win.
      {rules.disgrace && ` Fall to ${signed(DISGRACE_AT)} and you lose.`}
      {rules.caldwen &&
        ` ${COMPETITION_TITLES.caldwen}: ${penalty} a repeat before using all six moves.`}
      {rules.gentlefolk &&
        ` ${COMPETITION_TITLES.gentlefolk}: ${penalty} the same move twice running.`}
    </p>
  )
}

/** Why the last round went as it did; before the first, how the duel is won. */
export function Reveal({ view, names }: { view: DuelView; names: readonly string[] }) {
  const last = view.rounds.at(-1)
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a Master's long round scrolls, by keyboard too
    <section className={clsx('parchment', styles.reveal)} aria-label="Last reveal" tabIndex={0}>
      {last?.takesBack ? (
        <p className={styles.terms}>{tellTakeBack(last.takesBack)}</p>
      ) : last ? (
        last.events.map((exchange, turn) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: an exchange is known only by its turn
          <div key={`${last.round}.${turn}`} className={styles.exchange}>
            <Shown exchange={exchange} seat={0} />
            <p>{narrate(exchange, names).join(' ')}</p>
            <Shown exchange={exchange} seat={1} />
          </div>
        ))
      ) : (
        <Terms rules={view.scene.rules} />
      )}
    </section>
  )
}
