import { capitalised } from '@wandplay/rules'
import {
  type Composition,
  EFFECT_IDS,
  isHostile,
  optionsFor,
  type Part,
  type Parts,
  partsOf,
  rungName,
  spellFrom,
} from '@wandplay/rules/freeform'
import { Segmented } from '../../../ui/Segmented.tsx'
import type { Scales } from '../spells/odds.ts'
import { Sigil, signOf } from '../spells/Sigil.tsx'
import styles from './Composer.module.css'
import { fitted } from './composition.ts'
import { ABOUT, ABOUT_TOUCH } from './effects.ts'

interface PartFieldsProps {
  spell: Composition
  weigh: Scales
  onChange(change: Partial<Composition>): void
}

interface RowProps<Name extends Part> extends PartFieldsProps {
  part: Name
  legend: string
  /** Each option says how hard it would make the spell. */
  priced?: boolean
  faceOf?(option: Parts[Name]): string
}

function Row<Name extends Part>(props: RowProps<Name>) {
  const { spell, weigh, onChange, part, legend, priced, faceOf } = props
  const options = optionsFor(spell)[part]
  if (options.length < 2) return null
  const having = (option: Parts[Name]) => spellFrom(fitted({ ...spell, [part]: option }))
  return (
    <fieldset className={styles[part]}>
      <legend>{legend}</legend>
      <Segmented<Parts[Name]>
        options={options}
        value={partsOf(spell)[part]}
        onChange={(option) => onChange({ [part]: option })}
        inputOf={(option) => ('bar' in weigh(having(option)) ? { className: styles.beyond } : {})}
        {...(priced && { hintOf: (option) => rungName(having(option).difficulty) })}
      >
        {(option) => faceOf?.(option) ?? capitalised(String(option))}
      </Segmented>
    </fieldset>
  )
}

/** The choices that make a spell. A part that its effect leaves no choice in is not shown. */
export function PartFields(props: PartFieldsProps) {
  const { spell, onChange } = props
  const { effect } = spellFrom(spell)
  const { reach, duration } = partsOf(spell)
  const { does, lasts } = ABOUT[spell.effect]
  const reaches = isHostile(effect)
    ? { one: 'One foe', touch: 'Touch', all: 'Every foe' }
    : { one: 'You or an ally', touch: '', all: 'Your side' }
  const guards = effect.kind === 'guard'
  const forms = guards
    ? { bolt: 'Bolts', charm: 'Charms' }
    : { bolt: 'Agility', charm: 'Willpower' }
  const note = [reach === 'touch' && ABOUT_TOUCH, duration === 'lasting' && lasts].filter(Boolean)

  return (
    <>
      <fieldset>
        <legend className="visually-hidden">Effect</legend>
        <Segmented
          className={styles.effects}
          options={EFFECT_IDS}
          value={spell.effect}
          onChange={(effect) => onChange({ effect })}
        >
          {(effect) => (
            <>
              <Sigil sign={signOf({ effect })} /> {capitalised(effect)}
            </>
          )}
        </Segmented>
        <p className={styles.note}>{does}</p>
      </fieldset>
      <Row {...props} part="strength" legend="Strength" priced />
      <Row {...props} part="reach" legend="Reach" priced faceOf={(each) => reaches[each]} />
      <Row {...props} part="duration" legend="Duration" priced />
      <Row
        {...props}
        part="form"
        legend={guards ? 'Against' : 'Resisted by'}
        faceOf={(each) => forms[each]}
      />
      {note.length > 0 && <p className={styles.note}>{note.join(' ')}</p>}
      <Row {...props} part="element" legend="A bolt of" />
    </>
  )
}
