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

/** A line for each duelist, under their name. */
export const SeatTerms = <Figure,>({ duelists, names, tell }: SeatTermsProps<Figure>) =>
  duelists.map((figure, seat) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its index
    <Term key={seat} name={names[seat] ?? ''}>
      {tell(figure)}
    </Term>
  ))
