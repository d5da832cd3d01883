import { capitalised, signed } from '@wandplay/rules'
import { BRACE_BONUS, keyOf, rungName, tellSpell } from '@wandplay/rules/freeform'
import { percent } from '../../../ui/percent.ts'
import { Card, Cards } from '../../skirmish/index.ts'
import { isSame } from '../compose/composition.ts'
import { spellsIn } from '../spells/families.ts'
import { SIGILS, Sigil, type Sign, signOf } from '../spells/Sigil.tsx'
import { aimOf, compositionIn, type Draft, ownSpells, type Seated, spellIn } from './draft.ts'
import { futilityOf, scalesOf } from './forecast.ts'
import styles from './Moves.module.css'

export interface PageProps {
  seated: Seated
  draft: Draft
  onChange(change: Partial<Draft>): void
}

const HOTKEYS = 9

const face = (sign: Sign, title: string, place: number) => ({
  title: (
    <span className={styles.title}>
      <Sigil sign={sign} /> <bdi>{title}</bdi>
    </span>
  ),
  colour: SIGILS[sign].colour,
  hotkey: place < HOTKEYS ? `${place + 1}` : undefined,
})

/** The spells on one page of the hand, each with its difficulty and its chance. */
export function SpellCards({
  seated,
  draft,
  onChange,
  onCompose,
}: PageProps & { onCompose(): void }) {
  const { page, fudge } = draft
  if (page === 'Describe') return null
  const choices = page === 'Compose' ? ownSpells(seated, draft.choice) : spellsIn(page)
  return (
    <Cards label={page} width={page === 'Compose' || choices.length === 4 ? 7.5 : 6}>
      {choices.map((choice, place) => {
        const spell = spellIn(seated, choice)
        if (!spell) return null
        const listed = typeof choice === 'string'
        const { target } = aimOf(seated, choice, draft.target)
        const odds = scalesOf(seated, fudge, target)(spell)
        return (
          <Card
            key={listed ? choice : keyOf(choice)}
            {...face(listed ? choice : signOf(choice), spell.title, place)}
            barred={'bar' in odds ? capitalised(odds.bar) : null}
            chosen={listed ? choice === draft.choice : isSame(choice, compositionIn(draft.choice))}
            onChoose={() => onChange({ choice })}
          >
            {tellSpell(spell)}
            {'works' in odds && (
              <span className={styles.chance}>
                {' '}
                {futilityOf(seated, spell, target) ?? (
                  <>
                    {rungName(spell.difficulty)} ·{' '}
                    <b>{percent(odds.contest?.lands ?? odds.works)}</b>
                    <span className="visually-hidden"> {odds.contest ? 'hits' : 'works'}</span>
                  </>
                )}
              </span>
            )}
          </Card>
        )
      })}
      {page === 'Counters' && (
        <Card
          {...face('brace', 'Brace', choices.length)}
          chosen={draft.choice === 'brace'}
          onChoose={() => onChange({ choice: 'brace' })}
        >
          {signed(BRACE_BONUS)} to resist
          <span className={styles.chance}> No spell to strain you</span>
        </Card>
      )}
      {page === 'Compose' && (
        <Card {...face('described', 'New spell', choices.length)} onChoose={onCompose}>
          Choose its parts, and give it a name and words
        </Card>
      )}
    </Cards>
  )
}
