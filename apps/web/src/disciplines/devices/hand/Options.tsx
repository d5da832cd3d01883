import { capitalised } from '@wandplay/rules'
import {
  aspectsOf,
  bestOf,
  deflectorOf,
  isDeflection,
  isWand,
  MAX_DESCRIPTION,
  type Move,
  spellNamed,
  type Viewpoint,
} from '@wandplay/rules/devices'
import { inSeat } from '@wandplay/rules/skirmish'
import { Field } from '../../../ui/Field.tsx'
import { Segmented } from '../../../ui/Segmented.tsx'
import { aimOf, type Draft, isDescribed } from './draft.ts'
import styles from './Hand.module.css'

interface ChoiceProps<T> {
  label: string
  options: readonly (readonly [value: T, title: string])[]
  value: T
  onChange(value: T): void
}

function Choice<T>({ label, options, value, onChange }: ChoiceProps<T>) {
  return (
    <fieldset className={styles.choice}>
      <legend>{label}</legend>
      <Segmented options={options.map(([option]) => option)} value={value} onChange={onChange}>
        {(_, place) => options[place]?.[1]}
      </Segmented>
    </fieldset>
  )
}

interface OptionsProps {
  viewpoint: Viewpoint
  names: readonly string[]
  move: Move
  draft: Draft
  onChange(change: Partial<Draft>): void
}

/** What is left to say about the chosen card. */
export function Options({ viewpoint, names, move, draft, onChange }: OptionsProps) {
  const { scene, seat, sheet } = viewpoint
  const spell = spellNamed(sheet, move.spell)
  const wand = bestOf(sheet.devices, isWand)
  const aspects = spell && wand ? aspectsOf(spell) : []
  const mayHold =
    isDeflection(move) && typeof deflectorOf(sheet, { ...move, hold: true }) !== 'string'
  return (
    <>
      {aspects.length > 0 && (
        <Choice
          label={`Your ${wand?.kind} enhances`}
          options={aspects.map((aspect) => [aspect, capitalised(aspect)])}
          value={move.enhance}
          onChange={(enhance) => onChange({ enhance })}
        />
      )}
      {move.action === 'deflect' && scene.duelists.length > 2 && (
        <Choice
          label="Against"
          options={[
            [false, 'The first attack'],
            [true, names[aimOf(viewpoint, move, draft)] ?? ''],
          ]}
          value={draft.named}
          onChange={(named) => onChange({ named })}
        />
      )}
      {mayHold && (
        <Choice
          label="If it is unspent when your turn comes"
          options={[
            [false, 'Keep it up'],
            [true, 'Hold: ask me'],
          ]}
          value={draft.hold}
          onChange={(hold) => onChange({ hold })}
        />
      )}
      {isDescribed(move) && (
        <Field
          label={move.action === 'cast' ? 'Describe your spell' : 'Describe what you do'}
          value={draft.words}
          maxLength={MAX_DESCRIPTION}
          onChange={({ target }) => onChange({ words: target.value })}
        />
      )}
      {inSeat(scene.duelists, seat).tower !== null && (
        <Choice
          label="Your Tower of Faith"
          options={[
            [false, 'Stands'],
            [true, 'Is dismissed'],
          ]}
          value={draft.dismiss}
          onChange={(dismiss) => onChange({ dismiss })}
        />
      )}
    </>
  )
}
