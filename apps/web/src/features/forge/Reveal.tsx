import { canIdentify, wandName } from '@wandplay/rules/incantation'
import { atForge } from '../../data/useForge.ts'
import { WandCase } from '../../disciplines/incantation/kit/WandChoice.tsx'
import { type ActionProps, WandDialog } from './WandDialog.tsx'
import { WandFacts } from './WandFacts.tsx'

export function Reveal({ owned, others, onDone }: ActionProps) {
  const lens = others.find(({ wand }) => canIdentify(owned.wand, wand))

  async function readWith(lensId: string) {
    const input = { params: { id: owned.id }, body: { lens: lensId } }
    const { wand } = await atForge('POST /api/forge/wands/:id/identify', input)
    return { title: wandName(wand), body: <WandFacts wand={wand} veiled={false} /> }
  }

  return (
    <WandDialog
      title="Reveal its secrets"
      verb="Say Serpico"
      action={lens && (() => readWith(lens.id))}
      onDone={onDone}
    >
      <WandCase wand={(lens ?? owned).wand} />
      <p>
        {lens
          ? 'This wand of yours is potent enough, and is not used up.'
          : `It takes another wand with Revelation, as potent as one of level ${owned.wand.level}. Or bring this one to a duel, which identifies it once it is over.`}
      </p>
    </WandDialog>
  )
}
