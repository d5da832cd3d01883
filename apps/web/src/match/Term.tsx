import type { ReactNode } from 'react'

/** One line in a match's list of terms. */
export const Term = ({ name, children }: { name: string; children: ReactNode }) => (
  <>
    <dt>{name}</dt>
    <dd>{children}</dd>
  </>
)

interface SeatTermsProps<Figure> {
  duelists: readonly Figure[]
  names: readonly string[]
  tell(figure: Figure): ReactNode
}

/** A line for each duelist under their name, or one for all if they are told alike. */
export function SeatTerms<Figure>({ duelists, names, tell }: SeatTermsProps<Figure>) {
  const told = duelists.map((figure) => tell(figure))
  if (new Set(told).size === 1) return <Term name="Each duelist">{told[0]}</Term>
  return told.map((words, seat) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its index
    <Term key={seat} name={names[seat] ?? ''}>
      {words}
    </Term>
  ))
}
