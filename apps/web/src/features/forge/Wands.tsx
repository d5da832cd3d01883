import type { OwnedWand } from '@wandplay/protocol'
import { wandName } from '@wandplay/rules/incantation'
import clsx from 'clsx'
import { useState } from 'react'
import { useKit } from '../../disciplines/incantation/kit/useKit.ts'
import { Button } from '../../ui/Button.tsx'
import { Blend } from './Blend.tsx'
import { Destroy, Drop, Trade } from './disposals.tsx'
import styles from './Forge.module.css'
import { OfferLink } from './OfferLink.tsx'
import { PackButton } from './Packing.tsx'
import { Reveal } from './Reveal.tsx'
import { type Result, WandDialog } from './WandDialog.tsx'
import { WandFacts } from './WandFacts.tsx'

const ACTIONS = { Reveal, Blend, Trade, Destroy, Drop }
type Verb = keyof typeof ACTIONS

const verbsFor = ({ veiled }: OwnedWand) =>
  (Object.keys(ACTIONS) as Verb[]).filter((verb) => veiled || verb !== 'Reveal')

const NoWands = () => (
  <div className={styles.empty}>
    <svg viewBox="0 0 240 44" aria-hidden="true">
      <path d="M24 15 200 19V25L24 29a9 9 0 1 1 0-14ZM200 22l10-10 18 10-18 10Z" />
    </svg>
    <h3>No wands yet</h3>
    <p>
      Craft two of one level and blend them into one of the next. Bring it to an unrated duel, or
      trade it to a friend.
    </p>
  </div>
)

export function Wands({ wands }: { wands: readonly OwnedWand[] }) {
  const gear = useKit()?.gear
  const [doing, setDoing] = useState<{ verb: Verb; owned: OwnedWand }>()
  const [told, setTold] = useState<Result>()
  const Action = doing && ACTIONS[doing.verb]

  function finish(outcome?: Result) {
    setDoing(undefined)
    setTold(outcome)
  }

  return (
    <>
      {wands.length === 0 && <NoWands />}
      <div className={styles.wands}>
        {wands.map((owned) => (
          <article key={owned.id} className={clsx(styles.wand, owned.wand.unique && styles.unique)}>
            <header>
              <h3>{wandName(owned.wand)}</h3>
              {owned.wand.unique && <span className="badge">Unique</span>}
              {gear?.includes(owned.id) && <span className="badge">In your kit</span>}
            </header>
            <WandFacts {...owned} />
            <PackButton id={owned.id} owned={wands} />
            {owned.offer ? (
              <OfferLink id={owned.id} offer={owned.offer} />
            ) : (
              <div className={styles.actions}>
                {verbsFor(owned).map((verb) => (
                  <Button key={verb} onClick={() => setDoing({ verb, owned })}>
                    {verb}
                  </Button>
                ))}
              </div>
            )}
          </article>
        ))}
      </div>
      {Action && (
        <Action
          owned={doing.owned}
          others={wands.filter(({ id }) => id !== doing.owned.id)}
          onDone={finish}
        />
      )}
      {told && (
        <WandDialog title={told.title} verb="" action={undefined} onDone={finish}>
          {told.body}
        </WandDialog>
      )}
    </>
  )
}
