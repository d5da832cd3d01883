import type { OwnedWand } from '@wandplay/protocol'
import type { ReactNode } from 'react'
import { useAct } from '../../data/useAct.ts'
import { Dialog, DialogButtons } from '../../ui/Dialog.tsx'
import { Failure } from '../../ui/Failure.tsx'
import styles from './Forge.module.css'

/** How a deed turned out, where that needs telling. */
export interface Told {
  title: string
  body: ReactNode
}

export interface DeedProps {
  owned: OwnedWand
  others: readonly OwnedWand[]
  onDone(told?: Told): void
}

export const CLUNG: Told = {
  title: 'It will not go',
  body: <p>The wand is possessive, and clings to your hand. Blend it or destroy it instead.</p>,
}

interface WandDialogProps extends Pick<DeedProps, 'onDone'> {
  title: string
  verb: string
  /** Left out, there is nothing to confirm. */
  deed: (() => Promise<Told | undefined>) | undefined
  children: ReactNode
}

/** Asks before a deed that cannot be undone. */
export function WandDialog({ title, verb, deed, onDone, children }: WandDialogProps) {
  const { act, busy, failure } = useAct()
  return (
    <Dialog title={title} onClose={() => onDone()}>
      <div className={styles.stack}>{children}</div>
      <Failure message={failure} />
      <DialogButtons>
        <button type="button" className="button quiet" onClick={() => onDone()}>
          {deed ? 'Cancel' : 'Close'}
        </button>
        {deed && (
          <button
            type="button"
            className="button primary"
            aria-disabled={busy}
            onClick={() => act(() => deed().then(onDone))}
          >
            {verb}
          </button>
        )}
      </DialogButtons>
    </Dialog>
  )
}
