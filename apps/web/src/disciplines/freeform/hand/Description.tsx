import { capitalised } from '@wandplay/rules'
import { MAX_DESCRIPTION, SCHOOLS } from '@wandplay/rules/freeform'
import { Field } from '../../../ui/Field.tsx'
import type { Draft } from './draft.ts'
import styles from './Moves.module.css'

interface DescriptionProps {
  draft: Draft
  open: boolean
  onChange(change: Partial<Draft>): void
}

/** A spell in the player's own words, for the game master to rule on. */
export const Description = ({ draft: { words, schools }, open, onChange }: DescriptionProps) => (
  <>
    <Field
      label="What does your spell do?"
      value={words}
      maxLength={MAX_DESCRIPTION}
      readOnly={!open}
      placeholder="The flagstones under her turn to ice"
      onChange={({ target }) => onChange({ words: target.value })}
    />
    <fieldset>
      <legend>Schools it draws on, if any</legend>
      <div className={`segmented ${styles.pages}`}>
        {SCHOOLS.map((school) => (
          <label key={school}>
            <input
              type="checkbox"
              checked={schools.includes(school)}
              onChange={({ target: { checked } }) =>
                onChange({
                  schools: checked ? [...schools, school] : schools.filter((s) => s !== school),
                })
              }
            />
            {capitalised(school)}
          </label>
        ))}
      </div>
    </fieldset>
  </>
)
