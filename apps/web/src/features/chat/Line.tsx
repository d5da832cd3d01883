import type { ChatLine } from '@wandplay/protocol'
import { type ReactNode, useState } from 'react'
import { useMe } from '../../data/identity.ts'
import { dayOf } from '../../ui/dates.ts'
import { BotMark } from '../../ui/PlayerLink.tsx'
import styles from './Chat.module.css'
import { LineDialog } from './LineDialog.tsx'
import { splitAtLinks } from './links.ts'

const HOUR = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' })
const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' })

export function When({ at }: { at: string }) {
  const time = new Date(at)
  const today = dayOf(at) === dayOf(new Date().toISOString())
  return (
    <time dateTime={at} title={`${dayOf(at)}, ${HOUR.format(time)}`} aria-hidden="true">
      {(today ? HOUR : DAY).format(time)}
    </time>
  )
}

/** A link opens another tab, so that nobody leaves a running clock by it. */
const withLinks = (text: string) =>
  splitAtLinks(text, location.origin).map((piece, place) =>
    place % 2 === 0 ? (
      piece
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: a line's text never changes
      <a key={place} href={piece} target="_blank" rel="noreferrer">
        {piece}
      </a>
    ),
  )

interface SaidProps {
  line: ChatLine
  mark?: 'own' | 'reported' | undefined
  children?: ReactNode
}

/** Who said what and when, as an item of a list. */
export const Said = ({ line: { author, text, at }, mark, children }: SaidProps) => (
  <li className={styles.line} data-mark={mark}>
    <p>
      <b>
        <bdi>{author.name}</bdi>
        <BotMark of={author} />
      </b>{' '}
      <bdi>{withLinks(text)}</bdi>
    </p>
    <When at={at} />
    {children}
  </li>
)

/** A line, with the way to what the viewer can do about it. */
export function Line({ line }: { line: ChatLine }) {
  const { player, admin } = useMe().data ?? {}
  const [open, setOpen] = useState(false)
  const own = line.author.id === player?.id
  return (
    <Said line={line} mark={own ? 'own' : undefined}>
      {(!own || admin) && (
        <button
          type="button"
          aria-label={`Options for this line by ${line.author.name}`}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <svg viewBox="0 0 4 16" aria-hidden="true">
            <path d="M2 3v0M2 8v0M2 13v0" />
          </svg>
        </button>
      )}
      {open && <LineDialog line={line} onClose={() => setOpen(false)} />}
    </Said>
  )
}
