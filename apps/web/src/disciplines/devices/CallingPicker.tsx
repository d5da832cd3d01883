import { capitalised } from '@wandplay/rules'
import { CHAMPIONS, deviceTitle, KIT_CALLINGS, type Kit } from '@wandplay/rules/devices'
import { useState } from 'react'
import { createPortal } from 'react-dom'
import { keepKit, useKit } from '../../data/useKit.ts'
import { Button } from '../../ui/Button.tsx'
import { FormDialog } from '../../ui/FormDialog.tsx'
import { Tile } from '../../ui/Tile.tsx'
import { GLYPHS, Glyph } from './board/Glyph.tsx'
import { CALLING_LINES } from './board/wording.ts'
import styles from './CallingPicker.module.css'

const EMBLEMS = { 'magic-user': 'cast', cleric: 'tower', fighter: 'attack' } as const

function Calling({ calling }: Kit) {
  const sheet = calling && CHAMPIONS[calling]
  const glyph = calling ? EMBLEMS[calling] : 'wait'
  return (
    <span className={styles.calling}>
      <span className={styles.emblem} style={{ color: GLYPHS[glyph].colour }}>
        <Glyph name={glyph} />
      </span>
      <span>
        <b>{calling ? capitalised(calling) : 'By chance'}</b>{' '}
        {sheet && (
          <small>{[`${sheet.hp} HP`, ...sheet.devices.map(deviceTitle)].join(' · ')}</small>
        )}
      </span>{' '}
      <span className={styles.line}>
        {calling
          ? CALLING_LINES[calling]
          : 'A magic-user, a cleric or a fighter, drawn for each duel.'}
      </span>
    </span>
  )
}

function CallingDialog({ kit, onClose }: { kit: Kit; onClose(): void }) {
  const [calling, setCalling] = useState(kit.calling)
  return (
    <FormDialog
      title="Choose your calling"
      verb="Keep this calling"
      onSubmit={() => keepKit('devices', { kit: { calling }, gear: [] })}
      onClose={onClose}
    >
      <div className={styles.options} role="radiogroup" aria-label="Calling">
        {[...KIT_CALLINGS, undefined].map((option) => (
          <Tile
            key={option ?? ''}
            className={styles.option}
            group="calling"
            chosen={option === calling}
            onChoose={() => setCalling(option)}
          >
            <Calling calling={option} />
          </Tile>
        ))}
      </div>
    </FormDialog>
  )
}

/** The calling that the player brings to a duel, and the way to change it. */
export function CallingPicker() {
  const stored = useKit<Kit>('devices')
  const [choosing, setChoosing] = useState(false)
  if (!stored) return null
  return (
    <fieldset className={styles.picker}>
      <legend>Your calling</legend>
      <div className={styles.chosen}>
        <Calling {...stored.kit} />
        <Button onClick={() => setChoosing(true)}>Choose your calling</Button>
      </div>
      {/* Outside the form that this stands in, whose styles and fields are not the dialog's. */}
      {choosing &&
        createPortal(
          <CallingDialog kit={stored.kit} onClose={() => setChoosing(false)} />,
          document.body,
        )}
    </fieldset>
  )
}
