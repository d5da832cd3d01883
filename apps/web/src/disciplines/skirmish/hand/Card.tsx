import { type CSSProperties, type ReactNode, use } from 'react'
import { CardButton, Hotkey } from '../../../match/CardButton.tsx'
import styles from './Card.module.css'
import { HandIsOpen } from './Hand.tsx'

interface CardsProps {
  /** Names the group for a screen reader, and shows above it if `titled`. */
  label: string
  titled?: boolean
  /** The narrowest that a card may be, in rem. At 9.5, two fit across a phone; at 6.5, three. */
  width?: number
  children: ReactNode
}

export function Cards({ label, titled, width = 9.5, children }: CardsProps) {
  return (
    <fieldset>
      <legend className={titled ? styles.legend : 'visually-hidden'}>{label}</legend>
      <div className={styles.cards} style={{ '--width': `${width}rem` } as CSSProperties}>
        {children}
      </div>
    </fieldset>
  )
}

interface CardProps {
  title: ReactNode
  /** A small picture before the title: an <svg>, which is sized to fit. */
  glyph?: ReactNode
  /** A cost or a chance, at the end of the title's line. */
  note?: ReactNode
  /** Any CSS colour that reads on ink, such as `var(--attack)`. */
  colour?: string | undefined
  /** The key that chooses it, as "1". */
  hotkey?: string | undefined
  chosen?: boolean
  /** Why it cannot be chosen now, shown in place of the text. */
  barred?: string | null | undefined
  onChoose(): void
  /** What it does, in a line or two. */
  children?: ReactNode
}

/** One thing to choose: a spell, an action, a tag. */
export function Card(props: CardProps) {
  const { title, glyph, note, colour, hotkey, chosen, barred, onChoose, children } = props

  return (
    <CardButton
      className={styles.card}
      style={{ '--hue': barred ? 'var(--text-soft)' : colour } as CSSProperties}
      aria-pressed={chosen}
      hotkey={hotkey}
      chosen={chosen}
      barred={Boolean(barred)}
      onChoose={use(HandIsOpen) && !barred ? onChoose : undefined}
    >
      <span className={styles.head}>
        {glyph}
        <span className={styles.title}>{title}</span>
        {hotkey && <Hotkey name={hotkey} />}
        {note && <span className={styles.note}> {note}</span>}
      </span>
      {(barred || children) && <span> {barred || children}</span>}
    </CardButton>
  )
}
