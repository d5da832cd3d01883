import { capitalised } from '@wandplay/rules'
import { barTo, type Composition, editionOf, FORMULAS } from '@wandplay/rules/freeform'
import { foesOf, inSeat } from '@wandplay/rules/skirmish'
import { useState } from 'react'
import type { MovesProps } from '../../../match/screen.ts'
import { Button } from '../../../ui/Button.tsx'
import { Segmented } from '../../../ui/Segmented.tsx'
import { Toggle } from '../../../ui/Toggle.tsx'
import { Hand, isOpen, TargetPicker, useDraft } from '../../skirmish/index.ts'
import { Composer } from '../compose/Composer.tsx'
import { isSame } from '../compose/composition.ts'
import { useSpellbook } from '../compose/useSpellbook.ts'
import { Spread } from '../spells/Spread.tsx'
import type { FreeformView } from '../stage/view.ts'
import { Description } from './Description.tsx'
import {
  aimOf,
  type Choice,
  type Draft,
  moveOf,
  openingDraft,
  pagesOf,
  type Seated,
  spellIn,
  turnTo,
} from './draft.ts'
import { promptOf, scalesOf } from './forecast.ts'
import styles from './Moves.module.css'
import { type PageProps, SpellCards } from './SpellCards.tsx'

function FudgePoint({ seated: { view, caster }, draft, onChange }: PageProps) {
  const { fudgePoints } = caster.sheet
  if (!view.scene.rules.fudgePoints || fudgePoints === 0) return null
  return (
    <Toggle
      title="Ready a Fudge point"
      hint={`+1 if it helps. ${fudgePoints} left.`}
      className={styles.fudge}
      checked={draft.fudge}
      onChange={(fudge) => onChange({ fudge })}
    />
  )
}

type Start = { kept?: Composition; from?: Composition }

/** Where the composer starts, to rework this choice. */
function startFrom({ book }: Seated, choice: Choice): Start {
  if (choice === null || choice === 'brace' || choice === 'described') return {}
  if (typeof choice === 'string') return { from: FORMULAS[choice] }
  return book.some((each) => isSame(each, choice)) ? { kept: choice } : { from: choice }
}

function Pages({ seated, ...props }: MovesProps<FreeformView> & { seated: Seated }) {
  const { view, seat, names } = props
  const [draft, setDraft] = useDraft(props, openingDraft(seated))
  // Apart from the draft, so that a round which runs out does not take the work with it.
  const [composing, setComposing] = useState<Start | null>(null)
  const open = isOpen(props)
  const onChange = (change: Partial<Draft>) => open && setDraft({ ...draft, ...change })

  const { choice, fudge } = draft
  const pages = pagesOf(seated)
  const spell = spellIn(seated, choice)
  const { seats, target } = aimOf(seated, choice, draft.target)
  const schools = spell ? undefined : draft.schools
  const casts = spell || choice === 'described'
  const bar = casts ? barTo(view.scene.rules, seated.caster, spell, schools) : null
  const odds = spell && scalesOf(seated, fudge, target)(spell)
  const foes = foesOf(view.scene.duelists, seat)
  const page = { seated, draft, onChange }

  return (
    <>
      <Hand
        {...props}
        prompt={!bar && promptOf(seated, draft, target, names[target] ?? '')}
        move={moveOf(draft, target)}
        objection={bar && `${capitalised(bar)}.`}
      >
        <Segmented
          label="Kind of spell"
          className={styles.pages}
          options={pages}
          value={draft.page}
          onChange={(name) => onChange(turnTo(seated, name))}
          inputOf={() => ({ 'aria-disabled': !open })}
        />
        <SpellCards {...page} onCompose={() => setComposing({})} />
        {draft.page === 'Describe' && <Description {...page} open={open} />}
        <TargetPicker
          {...props}
          seats={seats}
          chosen={[target]}
          onChange={([chosen = null]) => onChange({ target: chosen })}
        />
        {odds && 'effort' in odds && <Spread caster={odds.effort} difficulty={odds.difficulty} />}
        <div className={styles.foot}>
          <FudgePoint {...page} />
          {spell && pages.includes('Compose') && (
            <Button
              off={!open}
              aria-haspopup="dialog"
              onClick={() => setComposing(startFrom(seated, choice))}
            >
              Rework it
            </Button>
          )}
        </div>
      </Hand>
      {composing && (
        <Composer
          {...composing}
          weigh={scalesOf(seated, false, foes.includes(target) ? target : (foes[0] ?? seat))}
          onUse={(made) => onChange({ page: 'Compose', choice: made })}
          onClose={() => setComposing(null)}
        />
      )}
    </>
  )
}

/** The spells a page at a time, with the exact odds of the one in hand. */
export function Moves(props: MovesProps<FreeformView>) {
  const { view, seat } = props
  const book = useSpellbook()
  if (!view.secret) return null
  const caster = { ...inSeat(view.scene.duelists, seat), sheet: view.secret.sheet }
  const edition = editionOf(view.rulesVersion)
  return <Pages {...props} seated={{ view, edition, seat, caster, book }} />
}
