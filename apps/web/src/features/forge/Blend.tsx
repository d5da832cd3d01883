import type { OwnedWand } from '@wandplay/protocol'
import {
  AWAKENS_ON,
  type BlendLuck,
  blend,
  blendRefusal,
  wandName,
} from '@wandplay/rules/incantation'
import { useState } from 'react'
import { atForge } from '../../data/useForge.ts'
import { WandCase, WandChoice } from '../../disciplines/incantation/kit/WandChoice.tsx'
import styles from './Forge.module.css'
import { Outcome } from './Outcome.tsx'
import { IfPacked } from './Packing.tsx'
import { type ActionProps, WandDialog } from './WandDialog.tsx'
import { WandFacts } from './WandFacts.tsx'

const LUCK: Record<BlendLuck, string> = {
  halved: 'The fire gutters: its potency is halved.',
  plain: 'The two run together as one.',
  doubled: 'The fire roars: its potency is doubled.',
}

const ordinaryThrow = () => 15

export function Blend({ owned, others, onDone }: ActionProps) {
  const partners = others.filter(({ wand }) => !blendRefusal(owned.wand, wand))
  const [partner, setPartner] = useState(partners[0])
  const preview = partner && blend(owned.wand, partner.wand, ordinaryThrow)

  async function blendWith({ id }: OwnedWand) {
    const {
      id: made,
      wand,
      die,
      luck,
    } = await atForge('POST /api/forge/blend', {
      body: { wands: [owned.id, id] },
    })
    const body = (
      <>
        <Outcome die={die}>
          {LUCK[luck]} {wand.unique && 'It wakes with a name of its own.'}
        </Outcome>
        <WandFacts wand={wand} veiled={Boolean(wand.unique)} />
        <IfPacked ids={[made]}>It is in your kit.</IfPacked>
      </>
    )
    return { title: wandName(wand), body }
  }

  return (
    <WandDialog
      title="Blend two wands"
      verb="Roll the d30"
      action={partner && (() => blendWith(partner))}
      onDone={onDone}
    >
      <WandCase wand={owned.wand} />
      {preview && 'wand' in preview ? (
        <>
          <fieldset className={styles.stack}>
            <legend>With</legend>
            {partners.map((each) => (
              <WandChoice
                key={each.id}
                wand={each.wand}
                chosen={each.id === partner?.id}
                onToggle={() => setPartner(each)}
              />
            ))}
          </fieldset>
          <fieldset>
            <legend>Makes</legend>
            <WandFacts wand={preview.wand} veiled={false} />
          </fieldset>
          <p className={styles.small}>
            Both are used up, with anything unique in them. A 1 halves the new wand’s potency and a
            30 doubles it. On {AWAKENS_ON} or more it is unique.
          </p>
          <IfPacked ids={[owned.id, partner?.id ?? owned.id]}>
            The new wand takes the place of the old in your kit.
          </IfPacked>
        </>
      ) : (
        <p>
          {blendRefusal(owned.wand, owned.wand) ??
            `It takes a second wand of level ${owned.wand.level}. Craft one, or trade for one.`}
        </p>
      )}
    </WandDialog>
  )
}
