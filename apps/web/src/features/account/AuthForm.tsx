import clsx from 'clsx'
import type { ReactNode } from 'react'
import { useAct } from '../../data/useAct.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { submitting, type Typed } from '../../ui/forms.ts'
import { PageTitle } from '../../ui/PageTitle.tsx'
import styles from './AuthForm.module.css'

interface AuthFormProps {
  title: string
  lead: string
  verb: string
  onSubmit(typed: Typed): Promise<unknown>
  /** The fields. */
  children: ReactNode
  /** The other ways in. */
  footer: ReactNode
}

export const Seal = () => (
  <svg className={styles.seal} viewBox="0 0 60 60" aria-hidden="true">
    <path d="M30 2Q38 1 43 6 52 8 54 17 60 24 57 32 59 42 51 48 47 57 37 56 29 61 21 56 11 55 8 46 1 40 3 31 0 21 7 15 10 6 20 5 24 1 30 2Z" />
    <circle cx="30" cy="30" r="20" />
    <path d="M19 42 33 26M36 15Q37 22 44 23 37 24 36 31 35 24 28 23 35 22 36 15Z" />
  </svg>
)

/** The form for signing in, signing up and recovering an account. */
export function AuthForm({ title, lead, verb, onSubmit, children, footer }: AuthFormProps) {
  const { act, busy, failure } = useAct()
  return (
    <form
      method="post"
      className={clsx('parchment', styles.sheet)}
      onSubmit={submitting((typed) => act(() => onSubmit(typed)))}
    >
      <header>
        <Seal />
        <PageTitle title={title} />
        <p className="soft">{lead}</p>
      </header>
      {children}
      <Failure message={failure} />
      <Button type="submit" look="primary large" off={busy}>
        {verb}
      </Button>
      <footer>{footer}</footer>
    </form>
  )
}
