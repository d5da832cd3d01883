import type { ReactNode } from 'react'

/** One line in a match's list of terms. */
export const Term = ({ name, children }: { name: string; children: ReactNode }) => (
  <>
    <dt>{name}</dt>
    <dd>{children}</dd>
  </>
)

interface DuelTermsProps<Figure> {
  view: { opening: { rules: { roundLimit: number | null }; duelists: readonly Figure[] } }
  names: readonly string[]
  toWin?: string
  tell(figure: Figure): ReactNode
  /** The terms that only this discipline has. */
  children: ReactNode
}

/** A discipline's terms, with a line for each duelist, or one for all if they are told alike. */
export function DuelTerms<Figure>(props: DuelTermsProps<Figure>) {
  const { view, names, toWin = 'Be the last side standing', tell, children } = props
  const told = view.opening.duelists.map((figure) => tell(figure))
  const alike = new Set(told).size === 1
  return (
    <>
      <Term name="To win">{toWin}</Term>
      {(alike ? ['Each duelist'] : names.slice(0, told.length)).map((name, seat) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its index
        <Term key={seat} name={name}>
          {told[seat]}
        </Term>
      ))}
      {children}
      <Term name="Round limit">{view.opening.rules.roundLimit ?? 'None'}</Term>
    </>
  )
}
