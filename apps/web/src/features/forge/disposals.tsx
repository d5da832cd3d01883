import type { Place } from '@wandplay/protocol'
import { capitalised } from '@wandplay/rules'
import { baneOf, TRADE_RISK, type Wand, wandName } from '@wandplay/rules/incantation'
import { useState } from 'react'
import { atForge } from '../../data/useForge.ts'
import { WandCase } from '../../disciplines/incantation/kit/WandChoice.tsx'
import { Segmented } from '../../ui/Segmented.tsx'
import { IfPacked } from './Packing.tsx'
import { type ActionProps, CLUNG, WandDialog } from './WandDialog.tsx'

// The three ways to part with a wand.

const LEAVES_KIT = 'It is in your kit, where a wand of the rack will take its place.'

const PLACES = ['town', 'field'] as const
export const PLACE_TITLES: Record<Place, string> = { town: 'In town', field: 'In the field' }

export const riskOf = (place: Place, { level }: Wand) =>
  place === 'town'
    ? 'In town a wand changes hands safely.'
    : `In the field, a d30 of ${TRADE_RISK} or less sets it off, for ${level}d6 damage to both heroes. If that knocks the taker out, the giver keeps it.`

export function Trade({ owned: { id, wand }, onDone }: ActionProps) {
  const [place, setPlace] = useState<Place>('town')
  const action = async () =>
    (await atForge('POST /api/forge/wands/:id/offer', { params: { id }, body: { place } })).offer
      ? undefined
      : CLUNG
  return (
    <WandDialog title="Trade a wand" verb="Make the link" action={action} onDone={onDone}>
      <WandCase wand={wand} />
      <p>You get a link to send. The first player to accept it owns the wand.</p>
      <IfPacked ids={[id]}>It leaves your kit then, and any challenge that has not begun.</IfPacked>
      <fieldset>
        <legend>Where you meet</legend>
        <Segmented options={PLACES} value={place} onChange={setPlace}>
          {(each) => PLACE_TITLES[each]}
        </Segmented>
      </fieldset>
      <p aria-live="polite">{riskOf(place, wand)}</p>
    </WandDialog>
  )
}

export function Destroy({ owned: { id, wand }, onDone }: ActionProps) {
  const bane = capitalised(baneOf(wand))
  const input = { params: { id }, body: { element: baneOf(wand) } }
  const action = () => atForge('POST /api/forge/wands/:id/destroy', input).then(() => undefined)
  return (
    <WandDialog
      title="Destroy this wand?"
      verb={`Give it to ${bane}`}
      action={action}
      onDone={onDone}
    >
      <WandCase wand={wand} />
      <p>
        {bane} conflicts with it.{' '}
        {wand.unique
          ? `It will lose its name and properties, and remain a ${wandName({ shares: wand.shares })}.`
          : 'Nothing will be left, and no HP come back.'}
      </p>
      {!wand.unique && <IfPacked ids={[id]}>{LEAVES_KIT}</IfPacked>}
    </WandDialog>
  )
}

export function Drop({ owned: { id, wand }, onDone }: ActionProps) {
  const action = async () =>
    (await atForge('POST /api/forge/wands/:id/drop', { params: { id } })).clung ? CLUNG : undefined
  return (
    <WandDialog title="Drop this wand?" verb="Drop it" action={action} onDone={onDone}>
      <WandCase wand={wand} />
      <p>You leave it by the road, and will not find it again.</p>
      <IfPacked ids={[id]}>{LEAVES_KIT}</IfPacked>
    </WandDialog>
  )
}
