import { signed } from '@wandplay/rules'
import {
  DEFAULT_HP,
  damageOf,
  EFFECTS,
  MAX_WAND,
  NIL_PRESTIGE,
  PRESTIGE_TO_WIN,
  STROKE_NAMES,
  STROKE_PRESTIGE,
  STROKES,
} from '@wandplay/rules/wizardly'
import { Fragment } from 'react'
import { Entries, House } from '../../../match/prose.tsx'
import { Term } from '../../../match/Term.tsx'
import { MoveName } from '../moves/MoveName.tsx'
import { Chart } from './Chart.tsx'
import { MoveCards } from './MoveCards.tsx'

// The chapters on what happens within a round.

export const InBrief = () => (
  <>
    <p>
      Two wizards face each other across the hall, and nobody dies. Each round you both lock in one
      of six moves in secret, and the two are revealed together. One succeeds, or neither does.
    </p>
    <p>
      You win by reaching <strong>{signed(PRESTIGE_TO_WIN)} Prestige</strong>, or by dealing enough
      damage to <strong>stun</strong> your opponent. That is all you need for a first duel: the
      moves tell you the rest as you play.
    </p>
  </>
)

export const TheMoves = () => (
  <>
    <p>
      Three are defences, drawn as shields, and three are attacks, drawn as lozenges. What a move
      does to you and your foe applies only if it succeeds.
    </p>
    <MoveCards />
  </>
)

export const TheChart = () => (
  <>
    <Chart />
    <Entries>
      <Term name="Nil">
        Both moves fail, and each duelist takes {signed(NIL_PRESTIGE)} Prestige.
      </Term>
      <Term name="Roll">
        The faster move succeeds. Each duelist rolls a d6 for initiative and adds the modifiers
        earned in the round before. The higher total wins, and a tie is rolled again.
      </Term>
    </Entries>
  </>
)

const STRIKER = { hp: 23, wand: 2 }

export const Damage = () => (
  <>
    <p>
      A hit is worth a tenth of the <em>striker’s</em> full HP, rounded up, and an enchanted wand
      adds its plus, of up to {signed(MAX_WAND)}. With {STRIKER.hp} HP and a {signed(STRIKER.wand)}{' '}
      wand, the {EFFECTS.lunge.hits} hits of a Lunge deal {damageOf('lunge', STRIKER)} damage.
    </p>
    <House>
      The wand’s plus counts once for a move, and only for a move that deals hits. Unless the host
      says otherwise, a duelist has {DEFAULT_HP} HP and a plain wand.
    </House>
  </>
)

export const Duties = () => (
  <>
    <p>
      After a <MoveName move="feint" /> you must attack, and after a <MoveName move="lunge" /> you
      must defend, even if it was beaten. Any other move is a <strong>fumble</strong>, and fails.
      You are warned, but free to fumble: it ends the duty and creates no new one.
    </p>
    <p>
      A Lunge that succeeds knocks the wand from your hand, and that replaces any other duty. From
      the next round every move is a fumble until you <MoveName move="dodge" />, which recovers the
      wand even if it is beaten.
    </p>
    <House>Against a fumble, the other move succeeds in full. Two fumbles are a Nil.</House>
  </>
)

export const Strokes = () => (
  <>
    <p>
      Make these three moves in a row, with none beaten or fumbled, for {signed(STROKE_PRESTIGE)}{' '}
      Prestige.
    </p>
    <Entries>
      {STROKE_NAMES.map((stroke) => (
        <Term key={stroke} name={STROKES[stroke].title}>
          {STROKES[stroke].moves.map((move, step) => (
            <Fragment key={move}>
              {step > 0 && ', '}
              <MoveName move={move} />
            </Fragment>
          ))}
        </Term>
      ))}
    </Entries>
    <House>
      A Nil does not break a stroke. A good Lunge forces a Dodge, and Parry against Dodge is a Nil,
      so a Scorpion would otherwise need the opponent to blunder.
    </House>
  </>
)
