import type { OwnedWand } from '@wandplay/protocol'
import type { ReactNode } from 'react'
import { FormDialog } from '../../ui/FormDialog.tsx'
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
export const WandDialog = ({ deed, onDone, children, ...words }: WandDialogProps) => (
  <FormDialog {...words} cancel={deed ? 'Cancel' : 'Close'} onSubmit={deed} onClose={onDone}>
    <div className={styles.stack}>{children}</div>
  </FormDialog>
)
