import {
  diceAtHand,
  diceInTurn,
  diceOf,
  foesByDistance,
  IMPAIRED_DIE,
  isAimed,
  isImpaired,
  RANGE_TITLES,
  rangeFor,
  type Sheet,
  STEPS,
  WEAPONS,
  weaponInHand,
} from '@wandplay/rules/sculpt'
import { inSeat } from '@wandplay/rules/skirmish'
import clsx from 'clsx'
import type { MovesProps } from '../../match/screen.ts'
import { Segmented } from '../../ui/Segmented.tsx'
import { Hand, isOpen, TargetPicker, useDraft, useKeys } from '../skirmish/index.ts'
import type { SculptView } from './board/view.ts'
import { Actions } from './builder/Actions.tsx'
import styles from './builder/Builder.module.css'
import {
  actOf,
  blankPlan,
  changed,
  DEEDS,
  type Deed,
  type Draft,
  moveOf,
  type Plan,
} from './builder/draft.ts'
import { Footing } from './builder/Footing.tsx'
import { Forecast } from './builder/Forecast.tsx'
import { faultOf, promptOf } from './builder/prompts.ts'
import { Tags, Tricks } from './builder/Tome.tsx'
import { Tray } from './builder/Tray.tsx'

const WAYS = { closer: 'Closer', away: 'Away' }

function Builder({ sheet, ...props }: MovesProps<SculptView> & { sheet: Sheet }) {
  const { view, seat, names } = props
  const viewpoint = { scene: view.scene, seat, sheet }
  const open = isOpen(props)
  const foes = foesByDistance(viewpoint)
  const nearest = foes[0] ?? seat
  const [kept, keep] = useDraft(props, blankPlan(sheet, nearest))
  // A target may resign while the turn is being planned.
  const aimed = (draft: Draft) =>
    foes.includes(draft.target) ? draft : { ...draft, target: nearest }
  const plan = { ...kept, first: aimed(kept.first), second: kept.second && aimed(kept.second) }
  const draft = plan[plan.open] ?? plan.first
  const replan = (next: Plan) => open && keep(next)
  const change = (next: Draft) => replan(changed(plan, next))

  const move = moveOf(plan)
  const act = actOf(draft)
  const before = plan.open === 'second' ? actOf(plan.first) : undefined
  const dice = diceAtHand(sheet) - diceInTurn(move) + diceOf(act)

  const isMagic = (deed: Deed) => deed === 'cast' || deed === 'trick'
  const deeds = (Object.keys(DEEDS) as Deed[]).filter(
    (deed) => !isMagic(deed) || diceAtHand(sheet) > 0,
  )
  const choose = (deed: Deed) => change({ ...draft, deed, spare: 0 })
  useKeys(Object.fromEntries(deeds.map((deed, index) => [index + 1, () => choose(deed)])))

  const weapon = weaponInHand(sheet.weapon, inSeat(view.scene.duelists, seat).marks)
  const notes: Partial<Record<Deed, string>> = {
    strike: isImpaired(act, before)
      ? `A second strike in one turn is impaired: d${IMPAIRED_DIE} damage.`
      : `Your ${weapon}: d${WEAPONS[weapon].die} damage, out to ${RANGE_TITLES[WEAPONS[weapon].reach]}. It needs no Magic Dice.`,
    guard:
      'From your turn to the end of the round you take half damage, and no element or Force takes hold. Subtlety and tricks get past it.',
    step: 'Move one place. A step puts out a fire, and a spell without Range cannot follow you to Far. Alone, it comes before any full turn.',
  }

  return (
    <Hand
      {...props}
      prompt={promptOf(viewpoint, move, act)}
      move={move}
      objection={faultOf(viewpoint, plan, draft)}
    >
      <div className={clsx(!open && styles.shut)}>
        <Actions viewpoint={viewpoint} plan={plan} onChange={replan} />
      </div>
      <TargetPicker
        view={view}
        names={names}
        seat={seat}
        seats={foes.toSorted((one, other) => one - other)}
        chosen={[draft.target]}
        onChange={([target = nearest]) => change({ ...draft, target })}
        noteOn={(target) => RANGE_TITLES[rangeFor(viewpoint, { action: 'wait', target }, before)]}
      />
      <div className={clsx(styles.builder, !open && styles.shut)}>
        <div className={styles.column}>
          <Segmented
            label="Action"
            options={deeds}
            value={draft.deed}
            onChange={choose}
            inputOf={(_, index) => ({ 'aria-keyshortcuts': `${index + 1}` })}
          >
            {(deed) => DEEDS[deed]}
          </Segmented>
          {draft.deed === 'cast' && (
            <Tags tome={sheet.tome} dice={dice} draft={draft} onChange={change} />
          )}
          {draft.deed === 'trick' && (
            <Tricks refereed={view.scene.rules.refereed} draft={draft} onChange={change} />
          )}
          {draft.deed === 'step' && (
            <Segmented
              label="Which way"
              options={[null, ...STEPS]}
              value={draft.step}
              onChange={(step) => change({ ...draft, step })}
            >
              {(way) => (way ? WAYS[way] : 'Stay')}
            </Segmented>
          )}
          {notes[draft.deed] && <p className={styles.note}>{notes[draft.deed]}</p>}
        </div>
        <div className={styles.column}>
          {diceOf(act) > 0 ? (
            <Tray sheet={sheet} dice={dice} draft={draft} onChange={change} />
          ) : (
            <Footing
              view={view}
              seat={seat}
              target={draft.target}
              acts={before ? [before, act] : [act]}
            />
          )}
          {isAimed(act) && (
            <Forecast
              viewpoint={viewpoint}
              move={act}
              before={before}
              diceInTurn={diceInTurn(move)}
            />
          )}
        </div>
      </div>
    </Hand>
  )
}

/** The spell builder, with the odds of the turn as it stands. */
export function Moves(props: MovesProps<SculptView>) {
  const { view, seat } = props
  const { out, marks } = inSeat(view.scene.duelists, seat)
  if (out || !view.secret) return null
  if (!marks.includes('stunned')) return <Builder {...props} sheet={view.secret.sheet} />
  return (
    <Hand
      {...props}
      prompt="You are stunned, and lose this turn."
      move={{ action: 'wait' }}
      verb="Wait"
    >
      {null}
    </Hand>
  )
}
