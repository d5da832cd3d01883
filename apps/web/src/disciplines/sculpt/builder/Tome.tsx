import {
  MARKS,
  MAX_DESCRIPTION,
  SCORE_TITLES,
  TAG_NAMES,
  TAGS,
  type Tag,
  TRICK_NAMES,
  TRICKS,
} from '@wandplay/rules/sculpt'
import type { CSSProperties } from 'react'
import { Field } from '../../../ui/Field.tsx'
import { Card, Cards } from '../../skirmish/index.ts'
import { RUNES, Rune } from '../board/Rune.tsx'
import styles from './Builder.module.css'
import { type Draft, toggled } from './draft.ts'

interface PageProps {
  draft: Draft
  onChange(draft: Draft): void
}

/** `dice` are those that the turn's other action leaves. */
export function Tags({ tome, dice, draft, onChange }: PageProps & { tome: Tag[]; dice: number }) {
  return (
    <fieldset className={styles.tome}>
      <legend className="visually-hidden">Tags in your tome, one Magic Die each</legend>
      {TAG_NAMES.filter((tag) => tome.includes(tag)).map((tag) => {
        const next = toggled(draft, tag)
        const affordable = next.tags.length < dice || draft.tags.includes(tag)
        return (
          <button
            key={tag}
            type="button"
            className={styles.tag}
            style={{ '--hue': RUNES[tag].colour } as CSSProperties}
            title={TAGS[tag].effect}
            aria-pressed={draft.tags.includes(tag)}
            aria-disabled={!affordable}
            onClick={() => affordable && onChange(next)}
          >
            <Rune name={tag} />
            {TAGS[tag].title}
          </button>
        )
      })}
    </fieldset>
  )
}

export function Tricks({ refereed, draft, onChange }: PageProps & { refereed: boolean }) {
  return (
    <>
      <Cards label="Tricks" width={6.5}>
        {TRICK_NAMES.map((trick) => (
          <Card
            key={trick}
            title={TRICKS[trick].title}
            glyph={<Rune name={trick} />}
            colour={RUNES[trick].colour}
            chosen={draft.trick === trick}
            onChoose={() => onChange({ ...draft, trick })}
          >
            {SCORE_TITLES[TRICKS[trick].save]} save
            <span className="visually-hidden">. {MARKS[TRICKS[trick].mark]}</span>
          </Card>
        ))}
        {refereed && (
          <Card
            title="Your own"
            chosen={!draft.trick}
            onChoose={() => onChange({ ...draft, trick: null })}
          >
            In words
          </Card>
        )}
      </Cards>
      {!draft.trick && (
        <Field
          label="Describe the trick"
          value={draft.words}
          maxLength={MAX_DESCRIPTION}
          placeholder="Roots burst from the floor and seize her ankles"
          onChange={({ target }) => onChange({ ...draft, words: target.value })}
        />
      )}
    </>
  )
}
