import type { OwnedWand, StoredKit } from '@wandplay/protocol'
import { type Kit, RACK, RACK_IDS, WANDS_BROUGHT } from '@wandplay/rules/incantation'
import { useState } from 'react'
import { Link, useRoute } from 'wouter'
import { FormDialog } from '../../../ui/FormDialog.tsx'
import { AffinityPicker } from './AffinityPicker.tsx'
import styles from './Kit.module.css'
import { IDENTIFIED, keepKit, toggled } from './useKit.ts'
import { WandChoice } from './WandChoice.tsx'

interface KitDialogProps {
  stored: StoredKit<Kit>
  owned: readonly OwnedWand[]
  onClose(): void
}

export function KitDialog({ stored, owned, onClose }: KitDialogProps) {
  const [wands, setWands] = useState(stored.kit.wands ?? [])
  const [gear, setGear] = useState(stored.gear)
  const [immunity, setImmunity] = useState(stored.kit.immunity)
  const [atForge] = useRoute('/forge')

  const keep = () => keepKit({ kit: { wands, immunity }, gear })

  return (
    <FormDialog title="Choose your kit" verb="Keep this kit" onSubmit={keep} onClose={onClose}>
      <div className={styles.picker}>
        <fieldset>
          <legend>Two wands from the rack</legend>
          <p>
            They are evenly matched, and rated duels use no others. Chance picks any that you do
            not.
          </p>
          <div className={styles.choices}>
            {RACK_IDS.map((id) => (
              <WandChoice
                key={id}
                wand={RACK[id]}
                chosen={wands.includes(id)}
                onToggle={() => setWands(toggled(wands, id, WANDS_BROUGHT))}
              />
            ))}
          </div>
        </fieldset>
        <fieldset>
          <legend>Your own wands</legend>
          <p>
            In unrated duels, up to two take the place of the rack’s.{' '}
            {owned.length === 0 && 'You have none yet. '}
            {owned.some(({ veiled }) => veiled) && `${IDENTIFIED} `}
            {!atForge && (
              <Link href="/forge" onClick={onClose}>
                Visit the forge
              </Link>
            )}
          </p>
          <div className={styles.choices}>
            {owned.map(({ id, wand }) => (
              <WandChoice
                key={id}
                wand={wand}
                chosen={gear.includes(id)}
                onToggle={() => setGear(toggled(gear, id, WANDS_BROUGHT))}
              />
            ))}
          </div>
        </fieldset>
        <fieldset>
          <legend>Your hidden immunity</legend>
          <p>Choose none, and chance picks anew for each duel.</p>
          <AffinityPicker
            chosen={immunity ? [immunity] : []}
            onToggle={(affinity) => setImmunity(affinity === immunity ? undefined : affinity)}
          />
        </fieldset>
      </div>
    </FormDialog>
  )
}
