import { capitalised } from '@wandplay/rules'
import { wandsBrought } from '@wandplay/rules/incantation'
import { useState } from 'react'
import { createPortal } from 'react-dom'
import { useForge } from '../../../data/useForge.ts'
import { Button } from '../../../ui/Button.tsx'
import styles from './Kit.module.css'
import { KitDialog } from './KitDialog.tsx'
import { Sigil } from './Sigil.tsx'
import { IDENTIFIED, useKit } from './useKit.ts'
import { WandCase } from './WandChoice.tsx'

/** What the player brings to a duel, and the way to change it. A rated one takes the rack's wands alone. */
export function KitPicker({ rated = false }) {
  const stored = useKit()
  const owned = useForge().data?.wands
  const [choosing, setChoosing] = useState(false)
  if (!stored || !owned) return null

  const { kit } = stored
  const packed = stored.gear.flatMap((id) => owned.filter((each) => each.id === id))
  const wands = wandsBrought(kit.wands ?? [], rated ? [] : packed.map(({ wand }) => wand))
  return (
    <fieldset className={styles.kit}>
      <legend>Your kit</legend>
      <div className={styles.choices}>
        {[wands[0], wands[1]].map((wand, hand) =>
          wand ? (
            <WandCase key={hand ? 'left' : 'right'} wand={wand} />
          ) : (
            <span key={hand ? 'left' : 'right'} className={styles.chance}>
              A wand from the rack, by chance
            </span>
          ),
        )}
      </div>
      <div className={styles.foot}>
        <span>
          {kit.immunity ? (
            <>
              <Sigil affinity={kit.immunity} /> Immune to {capitalised(kit.immunity)}
            </>
          ) : (
            'Immunity by chance'
          )}
        </span>
        <Button onClick={() => setChoosing(true)}>Choose your kit</Button>
      </div>
      {!rated && packed.some(({ veiled }) => veiled) && <p className="soft">{IDENTIFIED}</p>}
      {/* Outside the form that this stands in, whose styles and fields are not the dialog's. */}
      {choosing &&
        createPortal(
          <KitDialog
            stored={{ kit, gear: packed.map(({ id }) => id) }}
            owned={owned}
            onClose={() => setChoosing(false)}
          />,
          document.body,
        )}
    </fieldset>
  )
}
