import { MAX_REASON_LENGTH } from '@wandplay/protocol'
import { useState } from 'react'
import { useAct } from '../../../data/useAct.ts'
import { Die, FudgeDie } from '../../../scene/Die.tsx'
import { Button } from '../../../ui/Button.tsx'
import { Failure } from '../../../ui/Failure.tsx'
import { submitting } from '../../../ui/forms.ts'
import styles from './Feed.module.css'
import { Glyph } from './Glyph.tsx'
import { withDie } from './pool.ts'

const USUAL = 'd20'
const SIDES = { d4: 4, d6: 6, d8: 8, d10: 10, d12: 12, d20: 20, 'd%': 100, dF: null }

interface DiceTrayProps {
  referee: boolean
  onRoll(request: { dice: string; reason: string | undefined; hidden: boolean }): Promise<unknown>
}

/** Dice to tap or type. The last roll stays, to be made again, until a die is tapped. */
export function DiceTray({ referee, onRoll }: DiceTrayProps) {
  const { act, busy, failure } = useAct()
  const [{ dice, rolled }, setPool] = useState({ dice: '', rolled: false })
  const [reason, setReason] = useState('')
  const [hidden, setHidden] = useState(false)

  const roll = () =>
    act(async () => {
      await onRoll({ dice: dice.trim() || USUAL, reason: reason.trim() || undefined, hidden })
      setPool((pool) => ({ ...pool, rolled: pool.dice === dice }))
      setReason('')
    })

  return (
    <form className={styles.tray} aria-label="Roll dice" onSubmit={submitting(roll)}>
      <div className={styles.bag} data-repeats>
        {Object.entries(SIDES).map(([die, sides]) => (
          <button
            key={die}
            type="button"
            onClick={() => setPool({ dice: withDie(rolled ? '' : dice, die), rolled: false })}
          >
            <span className="visually-hidden">Add a {die}</span>
            <span aria-hidden="true">
              {sides ? <Die sides={sides} value={sides} /> : <FudgeDie value={1} />}
            </span>
          </button>
        ))}
      </div>
      <input
        aria-label="Dice"
        placeholder={USUAL}
        value={dice}
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        onChange={({ target }) => setPool({ dice: target.value, rolled: false })}
      />
      <input
        aria-label="What for"
        placeholder="What for?"
        value={reason}
        maxLength={MAX_REASON_LENGTH}
        autoComplete="off"
        onChange={({ target }) => setReason(target.value)}
      />
      <label>
        <input type="checkbox" checked={hidden} onChange={() => setHidden(!hidden)} />
        <Glyph of="eye" /> {referee ? 'Behind the screen' : 'For the game master’s eyes'}
      </label>
      <Button type="submit" look="primary small" off={busy}>
        Roll
      </Button>
      <Failure message={failure} />
    </form>
  )
}
