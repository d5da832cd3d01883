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
import { Reveal } from '../../../match/Reveal.tsx'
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
    <>
      Both duelists choose in secret. Reach <b>{signed(PRESTIGE_TO_WIN)} Prestige</b> or <b>stun</b>{' '}
      your opponent to win.
      {rules.disgrace && ` Fall to ${signed(DISGRACE_AT)} and you lose.`}
      {rules.caldwen &&
        ` ${COMPETITION_TITLES.caldwen}: ${penalty} a repeat before using all six moves.`}
      {rules.gentlefolk &&
        ` ${COMPETITION_TITLES.gentlefolk}: ${penalty} the same move twice running.`}
    </>
  )
}

/** Each exchange in words, between the two sigils. */
export function LastRound({ view, names }: { view: DuelView; names: readonly string[] }) {
  const { round, events = [] } = view.rounds.at(-1) ?? {}
  return (
    <Reveal view={view} opening={<Terms rules={view.scene.rules} />} className={styles.reveal}>
      {events.map((exchange, turn) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an exchange is known only by its turn
        <div key={`${round}.${turn}`} className={styles.exchange}>
          <Shown exchange={exchange} seat={0} />
          <p>{narrate(exchange, names).join(' ')}</p>
          <Shown exchange={exchange} seat={1} />
        </div>
      ))}
    </Reveal>
  )
}
