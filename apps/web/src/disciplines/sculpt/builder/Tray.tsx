import { diceAtHand, diceOf, jobOf, type Sheet, TAGS } from '@wandplay/rules/sculpt'
import type { CSSProperties } from 'react'
import { range } from '../../../scene/drawing/geometry.ts'
import { RUNES, Rune } from '../board/Rune.tsx'
import styles from './Builder.module.css'
import { actOf, type Draft, toggled } from './draft.ts'

interface TrayProps {
  sheet: Sheet
  /** Those that the turn's other action leaves. */
  dice: number
  draft: Draft
  onChange(draft: Draft): void
}

/** A socket for each Magic Die, showing the job that it will do. */
export function Tray({ sheet, dice, draft, onChange }: TrayProps) {
  const invested = diceOf(actOf(draft))

  function socket(index: number) {
    if (index >= invested) {
      if (index >= diceAtHand(sheet)) return { label: 'No slot' }
      if (index >= dice) return { label: 'In use' }
      return { label: 'Add die', next: { ...draft, spare: draft.spare + 1 } }
    }
    const fewer = { ...draft, spare: draft.spare - 1 }
    if (draft.deed === 'trick') {
      return {
        rune: draft.trick ?? 'damage',
        label: 'Difficulty',
        next: index ? fewer : undefined,
      } as const
    }
    const job = jobOf(draft.tags, index)
    if (job === 'damage') return { rune: job, label: `d6 + ${invested}` }
    if (job === 'power') return { rune: job, label: 'Spare', next: fewer }
    return { rune: job, label: TAGS[job].title, next: toggled(draft, job) }
  }

  return (
    <fieldset className={styles.tray}>
      <legend className="visually-hidden">Magic Dice: {invested} invested</legend>
      {range(sheet.gifted).map((index) => {
        const { rune, label, next } = socket(index)
        return (
          <button
            key={index}
            type="button"
            className={styles.socket}
            style={{ '--hue': rune && RUNES[rune].colour } as CSSProperties}
            aria-label={`Die ${index + 1}: ${label}`}
            aria-pressed={index < invested}
            aria-disabled={!next}
            onClick={next && (() => onChange(next))}
          >
            <span>{rune ? <Rune name={rune} /> : next ? '+' : '×'}</span>
            {label}
          </button>
        )
      })}
    </fieldset>
  )
}
