import type { Dial } from '@wandplay/rules'
import clsx from 'clsx'
import { useState } from 'react'
import { useAct } from '../../../data/useAct.ts'
import { Button } from '../../../ui/Button.tsx'

import { Failure } from '../../../ui/Failure.tsx'
import { submitting } from '../../../ui/forms.ts'
import styles from './Desk.module.css'
import type { DeskProps } from './encounter.ts'

const SHORT_LABEL = 14

interface DialInputProps {
  dial: Dial
  typed: string
  onChange(typed: string): void
}

function DialInput({ dial: { label, value, min, max, toggle }, typed, onChange }: DialInputProps) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is one of the two below
    <label className={clsx(label.length > SHORT_LABEL && styles.long)}>
      {label}
      {toggle ? (
        <input
          type="checkbox"
          checked={typed === '1'}
          onChange={({ target }) => onChange(target.checked ? '1' : '0')}
        />
      ) : (
        <input
          type="number"
          required
          // The rules can take a number past where a ruling could, and that must not stop the form.
          min={Math.min(min, value)}
          max={Math.max(max, value)}
          value={typed}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </label>
  )
}

/** Every number of one duelist. Nothing is sent until it is set, as each change is a ruling. */
export function Dials({ match, desk, seat }: DeskProps & { seat: number }) {
  const [typed, setTyped] = useState<Record<string, string>>({})
  const { act, busy, failure } = useAct()
  const dials = desk.dials[seat] ?? []
  const turned = dials.filter(({ key, value }) => Number(typed[key] ?? value) !== value)

  async function set() {
    for (const { key } of turned) {
      await match.rule({ type: 'adjust', seat, key, value: Number(typed[key]) })
      setTyped(({ [key]: _, ...rest }) => rest)
    }
    setTyped({})
  }

  return (
    <form onSubmit={submitting(() => act(set))}>
      <div className={styles.dials}>
        {dials.map((dial) => (
          <DialInput
            key={dial.key}
            dial={dial}
            typed={typed[dial.key] ?? String(dial.value)}
            onChange={(text) => setTyped({ ...typed, [dial.key]: text })}
          />
        ))}
      </div>
      {turned.length > 0 && (
        <div className={styles.row}>
          <Button type="submit" look="primary small" off={busy}>
            Set: {turned.map(({ label }) => label).join(', ')}
          </Button>
        </div>
      )}
      <Failure message={failure} />
    </form>
  )
}
