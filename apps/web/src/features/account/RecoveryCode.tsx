import type { NewAccount } from '@wandplay/protocol'
import clsx from 'clsx'
import { useEffect, useRef } from 'react'
import { Button } from '../../ui/Button.tsx'
import { CopyButton } from '../../ui/CopyButton.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import styles from './AuthForm.module.css'
import { Seal } from './AuthForm.tsx'
import { useReturnPath } from './useReturnPath.ts'

export type Issued = Pick<NewAccount, 'name' | 'recoveryCode'>

function noteOf({ name, recoveryCode }: Issued) {
  const text = `Wandplay recovery code

Name: ${name}
Code: ${recoveryCode}

If you forget your password, use it at ${location.origin}/recover
`
  return `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`
}

export const CodeToKeep = ({ issued }: { issued: Issued }) => (
  <>
    <code className={styles.code} translate="no">
      {issued.recoveryCode}
    </code>
    <div className={styles.keep}>
      <CopyButton text={issued.recoveryCode} />
      <a className="button" href={noteOf(issued)} download="wandplay-recovery-code.txt">
        Download
      </a>
    </div>
  </>
)

export function RecoveryCode({ issued, lead }: { issued: Issued; lead: string }) {
  const { queueing, goOn } = useReturnPath()
  const sheet = useRef<HTMLElement>(null)
  // The address stays the same, so the title does not take the focus by itself.
  useEffect(() => sheet.current?.querySelector('h1')?.focus(), [])

  return (
    <section ref={sheet} className={clsx('parchment', styles.sheet)}>
      <header>
        <Seal />
        <PageTitle title="Keep this code" />
        <p className="soft">{lead}</p>
      </header>
      <CodeToKeep issued={issued} />
      <p>
        <strong>It is shown only this once.</strong> We have no email for you, so it is your way
        back in if you forget your password.
      </p>
      <Button look="primary large" onClick={goOn}>
        {queueing ? 'Saved. Find an opponent' : 'I have saved it'}
      </Button>
    </section>
  )
}
