import { diceAtHand, diceOf, jobOf, type Move, type Sheet, TAGS } from '@wandplay/rules/sculpt'
import type { CSSProperties } from 'react'
import { range } from '../../../scene/drawing/geometry.ts'
import { RUNES, Rune } from '../board/Rune.tsx'
import styles from './Builder.module.css'
import { type Draft, toggled } from './draft.ts'

interface TrayProps {
  sheet: Sheet
  draft: Draft
  move: Move
  onChange(draft: Draft): void
}

/** A socket for each Magic Die, showing the job that it will do. */
export function Tray({ sheet, draft, move, onChange }: TrayProps) {
  const invested = diceOf(move)

  function socket(index: number) {
    if (index >= invested) {
      if (index >= diceAtHand(sheet)) return { label: 'No slot' }
      return { label: 'Add die', next: { ...draft, spare: draft.spare + 1 } }
    }
    const fewer = { ...draft, spare: draft.spare - 1 }
    if (move.action === 'trick') {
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
