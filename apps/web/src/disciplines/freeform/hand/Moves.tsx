import { capitalised, signed } from '@wandplay/rules'
import { BRACE_BONUS, barTo, rungName, SPELLS, tellEffect } from '@wandplay/rules/freeform'
import { inSeat } from '@wandplay/rules/skirmish'
import type { MovesProps } from '../../../match/screen.ts'
import { percent } from '../../../ui/percent.ts'
import { Segmented } from '../../../ui/Segmented.tsx'
import { Toggle } from '../../../ui/Toggle.tsx'
import { Card, Cards, Hand, isOpen, TargetPicker, useDraft } from '../../skirmish/index.ts'
import { FAMILY_NAMES, spellsIn } from '../spells/families.ts'
import { SIGILS, Sigil, type Sign } from '../spells/Sigil.tsx'
import { Spread } from '../spells/Spread.tsx'
import type { FreeformView } from '../stage/view.ts'
import { Description } from './Description.tsx'
import {
  aimOf,
  type Draft,
  moveOf,
  openingDraft,
  type Page,
  type Seated,
  spellOf,
  turnTo,
} from './draft.ts'
import { forecast, promptOf } from './forecast.ts'
import styles from './Moves.module.css'

interface PageProps {
  seated: Seated
  draft: Draft
  onChange(change: Partial<Draft>): void
}

function SpellCards({ seated, draft, onChange }: PageProps) {
  const { page, fudge } = draft
  if (page === 'Describe') return null
  const spells = spellsIn(page)
  const face = (sign: Sign, place: number) => ({
    title: (
      <span className={styles.title}>
        <Sigil sign={sign} /> {capitalised(sign)}
      </span>
    ),
    colour: SIGILS[sign].colour,
    hotkey: `${place + 1}`,
    chosen: draft.sign === sign,
    onChoose: () => onChange({ sign }),
  })
  return (
    <Cards label={page} width={spells.length === 4 ? 7.5 : 6}>
      {spells.map((id, place) => {
        const { difficulty, effect, slow } = SPELLS[id]
        const bar = barTo(seated.view.scene.rules, seated.caster, id)
        const odds = !bar && forecast(seated, id, fudge, aimOf(seated, id, draft.target).target)
        return (
          <Card key={id} barred={bar && capitalised(bar)} {...face(id, place)}>
            {tellEffect(effect)}
            {slow && ', in two rounds'}
            {odds && (
              <span className={styles.chance}>
                {' '}
                {rungName(difficulty)} · <b>{percent(odds.contest?.lands ?? odds.works)}</b>
                <span className="visually-hidden"> {odds.contest ? 'hits' : 'works'}</span>
              </span>
            )}
          </Card>
        )
      })}
      {page === 'Counters' && (
        <Card {...face('brace', spells.length)}>
          {signed(BRACE_BONUS)} to resist
          <span className={styles.chance}> No spell, no strain</span>
        </Card>
      )}
    </Cards>
  )
}

function FudgePoint({ seated: { view, caster }, draft, onChange }: PageProps) {
  const { fudgePoints } = caster.sheet
  if (!view.scene.rules.fudgePoints || fudgePoints === 0) return null
  return (
    <Toggle
      title="Ready a Fudge point"
      hint={`+1, spent only if it helps. ${fudgePoints} left.`}
      className={styles.fudge}
      checked={draft.fudge}
      onChange={(fudge) => onChange({ fudge })}
    />
  )
}

function Spellbook({ seated, ...props }: MovesProps<FreeformView> & { seated: Seated }) {
  const { view, names } = props
  const { rules } = view.scene
  const [draft, setDraft] = useDraft(props, openingDraft(seated))
  const open = isOpen(props)
  const onChange = (change: Partial<Draft>) => open && setDraft({ ...draft, ...change })

  const pages: Page[] =
    rules.refereed && !rules.formulasOnly ? [...FAMILY_NAMES, 'Describe'] : FAMILY_NAMES
  const id = spellOf(draft.sign)
  const { seats, target } = aimOf(seated, draft.sign, draft.target)
  const schools = id ? undefined : draft.schools
  const bar = draft.sign === 'brace' ? null : barTo(rules, seated.caster, id, schools)
  const odds = id && !bar && forecast(seated, id, draft.fudge, target)
  const page = { seated, draft, onChange }

  return (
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
      <SpellCards {...page} />
      {draft.page === 'Describe' && <Description {...page} open={open} />}
      <TargetPicker
        {...props}
        seats={seats}
        chosen={[target]}
        onChange={([chosen = null]) => onChange({ target: chosen })}
      />
      {odds ? (
        <Spread caster={odds.effort} difficulty={odds.difficulty}>
          <FudgePoint {...page} />
        </Spread>
      ) : (
        <FudgePoint {...page} />
      )}
    </Hand>
  )
}

/** The catalogue a page at a time, with the exact odds of the spell in hand. */
export function Moves(props: MovesProps<FreeformView>) {
  const { view, seat } = props
  if (!view.secret) return null
  const caster = { ...inSeat(view.scene.duelists, seat), sheet: view.secret.sheet }
  return <Spellbook {...props} seated={{ view, seat, caster }} />
}
