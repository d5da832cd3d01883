import type { OwnedWand } from '@wandplay/protocol'
import type { ReactNode } from 'react'
import { FormDialog } from '../../ui/FormDialog.tsx'
import styles from './Forge.module.css'

/** How an action turned out, where that needs telling. */
export interface Result {
  title: string
  body: ReactNode
}

export interface ActionProps {
  owned: OwnedWand
  others: readonly OwnedWand[]
  onDone(told?: Result): void
}

export const CLUNG: Result = {
  title: 'It will not go',
  body: <p>The wand is possessive, and clings to your hand. Blend it or destroy it instead.</p>,
}

interface WandDialogProps extends Pick<ActionProps, 'onDone'> {
  title: string
  verb: string
  /** Left out, there is nothing to confirm. */
  action: (() => Promise<Result | undefined>) | undefined
  children: ReactNode
}

/** Asks before an action that cannot be undone. */
export const WandDialog = ({ action, onDone, children, ...words }: WandDialogProps) => (
  <FormDialog {...words} cancel={action ? 'Cancel' : 'Close'} onSubmit={action} onClose={onDone}>
    <div className={styles.stack}>{children}</div>
  </FormDialog>
)
