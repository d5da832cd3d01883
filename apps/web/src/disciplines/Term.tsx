import type { ReactNode } from 'react'

/** One line in a match's list of terms. */
export const Term = ({ name, children }: { name: string; children: ReactNode }) => (
  <>
    <dt>{name}</dt>
    <dd>{children}</dd>
  </>
)
