import { capitalised } from '@wandplay/rules'
import {
  actionsOf,
  chanceOfAtLeast,
  diceAtHand,
  diceOf,
  foesByDistance,
  isAimed,
  MARKS,
  type Move,
  moveTitle,
  objectionTo,
  RANGE_TITLES,
  rangeFor,
  risksOf,
  type Sheet,
  TAGS,
  TRICKS,
  type Viewpoint,
  WEAPONS,
  weaponInHand,
} from '@wandplay/rules/sculpt'
import { inSeat } from '@wandplay/rules/skirmish'
import clsx from 'clsx'
import type { MovesProps } from '../../match/screen.ts'
import { percent } from '../../ui/percent.ts'
import { Segmented } from '../../ui/Segmented.tsx'
import { Hand, isOpen, TargetPicker, useDraft, useKeys } from '../skirmish/index.ts'
import type { SculptView } from './board/view.ts'
import styles from './builder/Builder.module.css'
import { blankDraft, DEEDS, type Deed, type Draft, moveOf, toggled } from './builder/draft.ts'
import { Footing } from './builder/Footing.tsx'
import { Forecast } from './builder/Forecast.tsx'
import { Tags, Tricks } from './builder/Tome.tsx'
import { Tray } from './builder/Tray.tsx'

const sentence = (reason: string) => `${capitalised(reason)}.`

/** It repeats the chance of a mishap, since on a phone the odds may be scrolled out of sight. */
function promptOf(move: Move) {
  const pace = actionsOf(move) > 1 ? 'Full turn' : 'Quick turn'
  const mishap = chanceOfAtLeast(risksOf(diceOf(move)).mishap, 1)
  const lastTag = move.tags?.at(-1)
  const held = move.trick && `The target ${MARKS[TRICKS[move.trick].mark].toLowerCase()}`
  const shaping = move.action === 'cast' ? ' Choose tags to shape it.' : ''
  const effect = lastTag ? TAGS[lastTag].effect : (held ?? `${moveTitle(move)}.${shaping}`)
  return `${pace}${mishap ? `, ${percent(mishap)} mishap` : ''}. ${effect}`
}

/** The one change, if there is one, that would make the move allowed. */
function remedyFor(viewpoint: Viewpoint, draft: Draft, target: number) {
  const allows = (changed: Draft) => !objectionTo(viewpoint, moveOf(changed, target))
  if (draft.step && allows({ ...draft, step: null })) return ' Choose Stay.'
  if (allows({ ...draft, step: 'closer' })) return ' Choose Closer, to step first.'
  return !draft.tags.includes('range') && allows(toggled(draft, 'range')) ? ' Add Range.' : ''
}

function Builder({ sheet, ...props }: MovesProps<SculptView> & { sheet: Sheet }) {
  const { view, seat, names } = props
  const viewpoint = { scene: view.scene, seat, sheet }
  const open = isOpen(props)
  const [draft, setDraft] = useDraft(props, blankDraft(sheet))
  const change = (next: Draft) => open && setDraft(next)

  const foes = foesByDistance(viewpoint)
  const target = foes.find((foe) => foe === draft.target) ?? foes[0] ?? seat
  const move = moveOf(draft, target)
  const objection = move.describe === '' ? 'describe your trick' : objectionTo(viewpoint, move)

  const isMagic = (deed: Deed) => deed === 'cast' || deed === 'trick'
  const deeds = (Object.keys(DEEDS) as Deed[]).filter(
    (deed) => !isMagic(deed) || diceAtHand(sheet) > 0,
  )
  const choose = (deed: Deed) => change({ ...draft, deed, spare: 0 })
  useKeys(Object.fromEntries(deeds.map((deed, index) => [index + 1, () => choose(deed)])))

  const weapon = weaponInHand(sheet.weapon, inSeat(view.scene.duelists, seat).marks)
  const notes: Partial<Record<Deed, string>> = {
    strike: `Your ${weapon}: d${WEAPONS[weapon].die} damage, out to ${RANGE_TITLES[WEAPONS[weapon].reach]}. It needs no Magic Dice, and may follow a step.`,
    guard:
      'For the rest of the round you take half damage, and no element or Force takes hold. Subtlety and tricks get past it.',
    step: 'Move one place before any full turn lands. A step puts out a fire, and a spell without Range cannot follow you to Far.',
  }

  return (
    <Hand
      {...props}
      prompt={promptOf(move)}
      move={move}
      objection={objection && sentence(objection) + remedyFor(viewpoint, draft, target)}
    >
      <TargetPicker
        view={view}
        names={names}
        seat={seat}
        seats={foes.toSorted()}
        chosen={[target]}
        onChange={([chosen = null]) => change({ ...draft, target: chosen })}
        noteOn={(foe) => RANGE_TITLES[rangeFor(viewpoint, { action: 'wait', target: foe })]}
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
          {draft.deed === 'cast' && <Tags sheet={sheet} draft={draft} onChange={change} />}
          {draft.deed === 'trick' && (
            <Tricks refereed={view.scene.rules.refereed} draft={draft} onChange={change} />
          )}
          {notes[draft.deed] && <p className={styles.note}>{notes[draft.deed]}</p>}
        </div>
        <div className={styles.column}>
          {diceOf(move) > 0 && <Tray sheet={sheet} draft={draft} move={move} onChange={change} />}
          {isAimed(move) && <Forecast viewpoint={viewpoint} move={move} />}
          <Footing
            view={view}
            seat={seat}
            target={target}
            step={draft.step}
            onChange={(step) => change({ ...draft, step })}
          />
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
